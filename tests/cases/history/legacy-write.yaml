rule: history/legacy-write
project: ../../../examples/shop
compare: true
select: [history/legacy-write]
files:
  .agents/data/CHG-0008.yaml: &old |
    schema_version: 2
    id: CHG-0008
    status: planned
    source: standalone
    task_ids: []
  .agents/data/RUN-0009.jsonl: |
    {"schema_version": 2, "run_id": "RUN-0009", "phase": "planning", "entrypoint": "planning", "storage_mode": "compact", "type": "usage", "cost_usd": 1}
    {"schema_version": 2, "run_id": "RUN-0009", "phase": "planning", "entrypoint": "planning", "storage_mode": "compact", "type": "note", "prompt": "hello"}
cases:
  - name: a legacy record is edited
    edit: {.agents/data/CHG-0008.yaml: {planned: active}}
    finds: [{at: "CHG-0008.yaml:2:5", says: "move it to .agents/records/change/<year>/<month>/"}]
  - name: a file is added to a day folder
    files: {.agents/records/run/2026/03/09/log.txt: ran}
    finds: [{at: "log.txt:1:1", says: was added in a legacy folder}]
  - name: an open legacy Run grows
    edit: {.agents/data/RUN-0009.jsonl: {'"hello"}': "\"hello\"}\n{\"type\": \"closed\"}"}}
    finds: [{at: "RUN-0009.jsonl:1:34"}]
  - name: a prompt is removed in place
    edit: {.agents/data/RUN-0009.jsonl: {', "prompt": "hello"': ""}}
    finds: []
  - name: a record is migrated, and edited there
    files: {.agents/data/CHG-0008.yaml: null, .agents/records/change/2026/03/CHG-0008.yaml: *old}
    edit: {.agents/records/change/2026/03/CHG-0008.yaml: {planned: active}}
    finds: []
  - name: layout 2 writes there
    edit:
      .agents/data/CHG-0008.yaml: {planned: active}
      .zaip-aios/framework.lock.yaml: {"version: 3": "version: 2"}
    finds: []
