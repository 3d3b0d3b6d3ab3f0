rule: history/unbumped-revision
compare: true
select: [history/unbumped-revision]
files:
  .agents/records/spec/2026/03/SPEC-1.json: |
    {"revision": 1, "schema_version": 2, "id": "SPEC-1", "status": "active", "title": "Cart", "objective": "Sum"}
  .agents/records/prd/2026/03/PRD-1.yaml: |
    {revision: 1, schema_version: 2, id: PRD-1, status: active, title: Shop, problem: None sold,
    outcomes: [{id: OUT-1, statement: Some are sold}]}
cases:
  - name: a SPEC in JSON
    edit: {.agents/records/spec/2026/03/SPEC-1.json: {Sum: Add}}
    finds: [{at: "SPEC-1.json:1:14", says: the objective of SPEC-1 changed}]
  - name: a PRD in YAML
    edit: {.agents/records/prd/2026/03/PRD-1.yaml: {Some: All}}
    finds: [{at: "PRD-1.yaml:1:12", says: the outcomes of PRD-1 changed}]
  - name: the keys of an outcome change places
    edit: {.agents/records/prd/2026/03/PRD-1.yaml: {"id: OUT-1, statement: Some are sold": "statement: Some are sold, id: OUT-1"}}
    finds: []
  - name: an empty list says no more than none
    edit: {.agents/records/spec/2026/03/SPEC-1.json: {'"Sum"': '"Sum", "outcomes": []'}}
    finds: []
