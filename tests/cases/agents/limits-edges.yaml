files:
  .zaip-aios/config.yaml: |
    {schema_version: 1, project: {}, stack: {}, clients: {}, tracking: {}, execution: {
    runtime: autonomous, provider: local, model: small, max_parallelism: 1,
    lease_seconds: 600}}
  .agents/records/task/2026/03/TASK-1.yaml: |
    {schema_version: 2, id: TASK-1, change_id: null, status: todo, requirement_ids: [], risk: lite,
    attempts: 1}
select: [agents, contract]
cases:
  - rule: agents/unbounded-autonomy
    name: one at a time is a limit
    finds: []
  - rule: agents/unbounded-autonomy
    name: an invalid lease is not an absent one
    edit: {.zaip-aios/config.yaml: {"600": "[600]"}}
    finds: [{rule: contract/invalid, at: "config.yaml:3:16"}]
    not_checked: is invalid
  - rule: agents/too-many-attempts
    name: a higher risk would allow three
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"attempts: 1": "attempts: 3"}}
    finds: [{at: "TASK-1.yaml:2:11", says: "raise its `risk`"}]
  - rule: agents/too-many-attempts
    name: no risk allows four
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"attempts: 1": "attempts: 4"}}
    finds: [{at: "TASK-1.yaml:2:11", says: as a new Task}]
