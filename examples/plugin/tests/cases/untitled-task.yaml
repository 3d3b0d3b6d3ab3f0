rule: house/untitled-task
select: [house]
files:
  .agents/records/task/2026/03/TASK-0001.yaml: |
    schema_version: 2
    id: TASK-0001
    change_id: null
    status: planned
    requirement_ids: []
cases:
  - name: an open Task with no title
    finds:
      - {at: "TASK-0001.yaml:2:5", on: TASK-0001, says: has no title}
  - name: a done one is left alone
    edit:
      .agents/records/task/2026/03/TASK-0001.yaml: {planned: done}
    finds: []
