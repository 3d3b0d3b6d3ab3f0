files:
  .agents/records/task/2026/03/TASK-1.yaml: |
    # zaip-lint: ignore-file[trace/cycle] why
    {schema_version: 2, id: TASK-1, change_id: null, status: todo, requirement_ids: []}
select: [suppression, contract, trace/cycle, trace/wrong-kind, release/parity]
cases:
  - rule: suppression/invalid
    name: history cannot be suppressed
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {trace/cycle: history/gate-loosened}}
    finds: [{at: "TASK-1.yaml:1:1", says: cannot be suppressed}]
  - rule: suppression/invalid
    name: a name like no rule's
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {trace/cycle: everything}}
    finds: [{at: "TASK-1.yaml:1:1", says: "`zaip-lint rules` lists them"}]
  - rule: suppression/unused
    name: a retired record is exempt
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {todo: cancelled}}
    finds: []
  - rule: suppression/unused
    name: only part of the family ran
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {trace/cycle: trace}}
    finds: []
  - rule: suppression/unused
    name: a gate may find more under --release
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {trace/cycle: release/parity}}
    finds: []
  - rule: suppression/unused
    name: an invalid value may be why there is no finding
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"[]}": "[],\ndepends_on: 7}"}}
    finds: [{rule: contract/invalid, at: "TASK-1.yaml:3:13"}]
