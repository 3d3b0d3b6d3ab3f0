files:
  .agents/records/release/2026/03/REL-1.yaml: |
    {schema_version: 2, id: REL-1, version: 1.0.0, status: released,
    change_ids: [CHG-1]}
  .agents/records/change/2026/03/CHG-1.yaml: |
    {schema_version: 2, id: CHG-1, source: standalone, status: done, task_ids: [TASK-1]}
  .agents/records/task/2026/03/TASK-1.yaml: |
    {schema_version: 2, id: TASK-1, change_id: CHG-1, status: done, requirement_ids: []}
select: [release/unfinished-work]
rule: release/unfinished-work
cases:
  - name: an open Change, though its Task is done
    edit: {.agents/records/change/2026/03/CHG-1.yaml: {done: active}}
    finds: [{at: "REL-1.yaml:2:14", says: "which is active\nfinish it"}]
  - name: a cancelled Change cannot be finished
    edit: {.agents/records/change/2026/03/CHG-1.yaml: {done: cancelled}}
    finds: [{at: "REL-1.yaml:2:14", says: "which is cancelled\ntake it out"}]
  - name: a Change that does not exist
    edit: {.agents/records/release/2026/03/REL-1.yaml: {CHG-1: CHG-7000}}
    finds: []
    not_checked: CHG-7000 is not found
  - name: a Change with an unknown status
    edit: {.agents/records/change/2026/03/CHG-1.yaml: {done: doen}}
    finds: []
    not_checked: no valid status
  - name: a done Task that only names the Change
    edit: {.agents/records/change/2026/03/CHG-1.yaml: {"[TASK-1]": "[]"}}
    finds: []
  - name: an invalid list may hold a done Task
    files: {.agents/records/task/2026/03/TASK-1.yaml: null}
    edit: {.agents/records/change/2026/03/CHG-1.yaml: {"[TASK-1]": "7"}}
    finds: []
    not_checked: a Task of CHG-1
  - name: a done source is no done Task
    files:
      .agents/records/spec/2026/03/SPEC-1.yaml: "{schema_version: 2, id: SPEC-1, revision: 1, title: x, status: done, objective: x}"
    edit:
      .agents/records/change/2026/03/CHG-1.yaml: {standalone: SPEC-1}
      .agents/records/task/2026/03/TASK-1.yaml: {done: todo}
    finds: [{at: "REL-1.yaml:2:14", says: has no done Task}]
