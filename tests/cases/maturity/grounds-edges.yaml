files:
  .agents/records/task/2026/03/TASK-1.yaml: |
    {schema_version: 2, id: TASK-1, change_id: null, status: todo, requirement_ids: [],
    work_type: new,
    rework: {baseline: abc1234}}
select: [maturity, contract]
cases:
  - rule: maturity/rework-without-delta
    name: work that says that it is new
    finds: []
  - rule: maturity/rework-without-delta
    name: an invalid delta is not an absent one
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {new: rework, "{baseline: abc1234}": "7"}}
    finds: [{rule: contract/invalid, at: "TASK-1.yaml:3:9"}]
  - rule: maturity/rework-without-delta
    name: an invalid type may have been meant as new
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {new: "[new]"}}
    finds: [{rule: contract/invalid, at: "TASK-1.yaml:2:12"}]
  - rule: maturity/unsupported-claim
    name: a Release that claims nothing
    files: {.agents/records/release/2026/03/REL-1.yaml: "{schema_version: 2, id: REL-1, version: 1.0.0, status: draft}"}
    finds: []
