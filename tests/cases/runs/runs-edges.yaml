files:
  .agents/records/run/2026/03/RUN-1.jsonl: |
    {"entrypoint": "conversation", "phase": "conversation", "schema_version": 2, "run_id": "RUN-1", "storage_mode": "compact"}
    {"type": "usage", "input_tokens": 10}
    {"type": "closed"}
cases:
  - rule: runs/conversation-with-task
    name: an invalid entrypoint is one fault
    edit: {.agents/records/run/2026/03/RUN-1.jsonl: {'"entrypoint": "conversation"': '"entrypoint": []'}}
    finds: [{rule: contract/invalid, at: "RUN-1.jsonl:1:16"}]
  - rule: runs/unreported-usage
    name: a damaged line does not matter once there is usage
    edit: {.agents/records/run/2026/03/RUN-1.jsonl: {"10}": "10}\n{,}"}}
    finds: [{rule: syntax/invalid, at: "RUN-1.jsonl:3:2"}]
  - rule: runs/unreported-usage
    name: nor while the Run is open
    edit: {.agents/records/run/2026/03/RUN-1.jsonl: {"10}": ",}", closed: note}}
    finds: [{rule: syntax/invalid, at: "RUN-1.jsonl:2:35"}]
  - rule: runs/stored-prompt
    name: a Run in YAML has no events
    files:
      .agents/records/run/2026/03/RUN-2.yaml: |
        {schema_version: 2, run_id: RUN-2, phase: planning, entrypoint: cli, storage_mode: compact}
    finds: []
