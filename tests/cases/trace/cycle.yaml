rule: trace/cycle
project: ../../../examples/shop
select: [syntax, contract, suppression, trace, safety]
cases:
  - name: two Tasks
    edit:
      .agents/records/task/2026/03/TASK-0001.md: {"risk:": "depends_on: [TASK-0002]\nrisk:"}
    finds: [{at: "TASK-0001.md:8:14", says: TASK-0001 → TASK-0002 → TASK-0001}]
  - name: a Task that waits for itself
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {TASK-0002: TASK-0004}
    finds: [{at: "TASK-0004.md:8:14", says: TASK-0004 → TASK-0004}]
  - name: a dag
    edit:
      .agents/records/execution/2026/03/EXEC-0001.yaml: {"[]": "[TASK-0002]"}
    finds: [{at: "EXEC-0001.yaml:8:15"}]
  - name: supersedes
    edit:
      .agents/records/decision/2026/03/DEC-HUMAN-0001.yaml: {"reason:": "supersedes: DEC-HUMAN-0001\nreason:"}
    finds: [{at: "DEC-HUMAN-0001.yaml:7:13", says: supersedes}]
  - name: inheritance
    edit:
      .agents/config/agents/catalog.yaml: {"    role: builder": "    inherits: agent-builder"}
    finds: [{at: "catalog.yaml:6:15", says: parents}]
  - name: paths that meet again
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {TASK-0002: "TASK-0002, TASK-0001"}
    finds: []
  - name: escalation may be circular
    edit:
      .agents/config/agents/catalog.yaml: {"escalation: []": "escalation: [agent-builder]"}
    finds: []
