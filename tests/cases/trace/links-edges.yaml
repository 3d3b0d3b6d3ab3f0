files:
  .agents/requirements/x.md: |
    ---
    {schema_version: 2, id: REQUIREMENTS-X, area: x, title: X, status: active, version: 1}
    ---
    ## REQ-CART-001 Totals
    - AC-CART-001-01: the sum
    ## REQ-MAIL-002 Receipts
    - AC-MAIL-002-01: is sent
  .agents/records/change/2026/03/CHG-1.yaml: |
    {schema_version: 2, id: CHG-1, source: standalone,
    status: todo,
    task_ids: [TASK-1, TASK-2]}
  .agents/records/task/2026/03/TASK-1.yaml: |
    {schema_version: 2, id: TASK-1,
    status: todo,
    change_id: CHG-1,
    requirement_ids: [REQ-CART-001],
    depends_on: []}
  .agents/records/task/2026/03/TASK-2.yaml: |
    {schema_version: 2, id: TASK-2,
    status: todo,
    change_id: CHG-1,
    requirement_ids: [REQ-MAIL-002],
    depends_on: []}
select: [syntax, contract, trace]
cases:
  - rule: trace/broken-path
    name: the first line
    files:
      .agents/records/lesson/2026/03/LESSON-1.yaml: "{schema_version: 2, id: LESSON-1, statement: x, locator: 'a.txt:1'}"
      a.txt: one
    finds: []

  - rule: trace/unknown-reference
    name: the suggestion is never the record itself
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"[]": "[TASK-11]"}}
    finds: [{at: "TASK-1.yaml:5:14", says: "did you mean TASK-2?"}]
  - rule: trace/stale-revision
    name: a target that has no revisions
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"[]": "[TASK-2@2]"}}
    finds: []
  - rule: trace/stale-revision
    name: a target that does not exist
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"depends_on: []": "spec_id: SPEC-1@2"}}
    finds: [{rule: trace/unknown-reference, at: "TASK-1.yaml:5:10"}]

  - rule: trace/retired-reference
    name: a cancelled dependency
    edit:
      .agents/records/task/2026/03/TASK-1.yaml: {"[]": "[TASK-2]", REQ-CART-001: "REQ-CART-001, REQ-MAIL-002"}
      .agents/records/task/2026/03/TASK-2.yaml: {todo: cancelled}
    finds: [{at: "TASK-1.yaml:5:14", on: TASK-2}]
  - rule: trace/retired-reference
    name: a retired criterion
    edit:
      .agents/requirements/x.md: {the sum: the sum (retired)}
      .agents/records/task/2026/03/TASK-1.yaml: {"depends_on: []": "acceptance_ids: [AC-CART-001-01]"}
    finds: [{at: "TASK-1.yaml:5:18"}]
  - rule: trace/retired-reference
    name: a cancelled origin
    files:
      .agents/records/execution/2026/03/EXEC-1.yaml: "{schema_version: 2, id: EXEC-1, status: todo, dag: {},\norigin: CHG-2}"
      .agents/records/change/2026/03/CHG-2.yaml: "{schema_version: 2, id: CHG-2, source: x, status: cancelled, task_ids: []}"
    finds: [{at: "EXEC-1.yaml:2:9"}]

  - rule: trace/status-conflict
    name: a child that only the Change names
    edit:
      .agents/records/change/2026/03/CHG-1.yaml: {todo: done}
      .agents/records/task/2026/03/TASK-1.yaml: {todo: done}
      .agents/records/task/2026/03/TASK-2.yaml: {CHG-1: "null"}
    finds: [{at: "CHG-1.yaml:2:9", says: its child TASK-2}, {rule: trace/one-sided-link, at: "CHG-1.yaml:3:20"}]
  - rule: trace/status-conflict
    name: a child that only names the Change
    edit:
      .agents/records/change/2026/03/CHG-1.yaml: {todo: done, ", TASK-2": ""}
      .agents/records/task/2026/03/TASK-1.yaml: {todo: done}
    finds: [{at: "CHG-1.yaml:2:9", says: its child TASK-2}, {rule: trace/one-sided-link, at: "TASK-2.yaml:3:12"}]
  - rule: trace/status-conflict
    name: the order of a cancelled Execution binds no one
    files:
      .agents/records/execution/2026/03/EXEC-1.yaml: |
        {schema_version: 2, id: EXEC-1, status: cancelled, origin: x, dag: {TASK-1: [TASK-2]}}
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {todo: done}}
    finds: []

  - rule: trace/one-sided-link
    name: a retired Task may leave its Change
    edit:
      .agents/records/task/2026/03/TASK-1.yaml: {REQ-CART-001: "REQ-CART-001, REQ-MAIL-002"}
      .agents/records/task/2026/03/TASK-2.yaml: {todo: cancelled, CHG-1: "null"}
    finds: []
  - rule: trace/one-sided-link
    name: another broken link of the Task excuses nothing
    edit: {.agents/records/task/2026/03/TASK-2.yaml: {CHG-1: "null", "[]": "[TASK-7000]"}}
    finds: [{at: "CHG-1.yaml:3:20"}, {rule: trace/unknown-reference, at: "TASK-2.yaml:5:14"}]
  - rule: trace/one-sided-link
    name: nor does an entry that is nothing like it
    edit: {.agents/records/change/2026/03/CHG-1.yaml: {TASK-2: TASK-7000}}
    finds:
      - {at: "TASK-2.yaml:3:12", says: "does not list it\n"}
      - {rule: trace/unknown-reference, at: "CHG-1.yaml:3:20"}

  - rule: trace/foreign-criterion
    name: a mistyped Requirement may be the criterion's
    edit:
      .agents/records/task/2026/03/TASK-1.yaml: {REQ-CART: REQ-CRAT, "depends_on: []": "acceptance_ids: [AC-CART-001-01]"}
    finds: [{rule: trace/unknown-reference, at: "TASK-1.yaml:4:19"}]
  - rule: trace/foreign-criterion
    name: another broken link excuses nothing
    edit:
      .agents/records/task/2026/03/TASK-1.yaml: {"[]": "[TASK-7000],\nacceptance_ids: [AC-CART-001-01, AC-MAIL-002-01]"}
    finds: [{at: "TASK-1.yaml:6:34"}, {rule: trace/unknown-reference, at: "TASK-1.yaml:5:14"}]
  - rule: trace/foreign-criterion
    name: a misfiled criterion is one fault, though a Task takes it
    edit:
      .agents/requirements/x.md: {the sum: "the sum\n- AC-MAIL-002-02: misfiled"}
      .agents/records/task/2026/03/TASK-1.yaml: {"depends_on: []": "acceptance_ids: [AC-CART-001-01, AC-MAIL-002-02]"}
    finds: [{at: "x.md:6:3"}]
  - rule: trace/foreign-criterion
    name: proof is told its subject's criteria
    files:
      .agents/records/validation/2026/03/VAL-1.yaml: &proof |
        {schema_version: 2, id: VAL-1, subject_id: TASK-1, modality: unit, status: approved,
        acceptance_ids: [AC-MAIL-002-01]}
    finds: [{at: "VAL-1.yaml:2:18", says: (AC-CART-001-01)}]
  - rule: trace/foreign-criterion
    name: proof of a criterion that was retired since
    files: {.agents/records/validation/2026/03/VAL-1.yaml: *proof}
    edit: {.agents/requirements/x.md: {is sent: is sent (retired)}}
    finds: []
  - rule: trace/foreign-criterion
    name: proof of a criterion that does not exist
    files: {.agents/records/validation/2026/03/VAL-1.yaml: *proof}
    edit: {.agents/records/validation/2026/03/VAL-1.yaml: {"002-01": "002-09"}}
    finds: [{rule: trace/unknown-reference, at: "VAL-1.yaml:2:18"}]
  - rule: trace/foreign-criterion
    name: a Release has no criteria to keep to
    files:
      .agents/records/validation/2026/03/VAL-1.yaml: *proof
      .agents/records/release/2026/03/REL-1.yaml: "{schema_version: 2, id: REL-1, version: 1.0.0, status: draft}"
    edit: {.agents/records/validation/2026/03/VAL-1.yaml: {TASK-1: REL-1}}
    finds: []

  - rule: trace/uncovered-requirement
    name: a SPEC takes nothing
    files:
      .agents/records/spec/2026/03/SPEC-1.yaml: |
        {schema_version: 2, id: SPEC-1, revision: 1, title: x, status: todo, objective: x, requirement_ids: [REQ-MAIL-002]}
    edit: {.agents/records/task/2026/03/TASK-2.yaml: {REQ-MAIL-002: REQ-CART-001}}
    finds: [{at: "x.md:6:4"}]
  - rule: trace/uncovered-requirement
    name: nor does a retired Task, by a slip
    edit: {.agents/records/task/2026/03/TASK-2.yaml: {todo: cancelled, REQ-MAIL: REQ-MIAL}}
    finds: [{at: "x.md:6:4"}]
  - rule: trace/uncovered-requirement
    name: nor by an invalid list
    edit: {.agents/records/task/2026/03/TASK-2.yaml: {todo: cancelled, "[REQ-MAIL-002]": "7"}}
    finds: [{at: "x.md:6:4"}, {rule: contract/invalid, at: "TASK-2.yaml:4:18"}]
  - rule: trace/uncovered-requirement
    name: an invalid list of dependencies hides no Requirement
    edit: {.agents/records/task/2026/03/TASK-2.yaml: {REQ-MAIL-002: REQ-CART-001, "[]": "7"}}
    finds: [{at: "x.md:6:4"}, {rule: contract/invalid, at: "TASK-2.yaml:5:13"}]
  - rule: trace/uncovered-requirement
    name: a link that is nothing like it takes nothing
    edit: {.agents/records/task/2026/03/TASK-2.yaml: {REQ-MAIL-002: REQ-SHIPPING-777}}
    finds: [{at: "x.md:6:4"}, {rule: trace/unknown-reference, at: "TASK-2.yaml:4:19"}]
  - rule: trace/uncovered-requirement
    name: an invalid list does not matter when all is taken
    edit:
      .agents/records/task/2026/03/TASK-1.yaml: {REQ-CART-001: "REQ-CART-001, REQ-MAIL-002"}
      .agents/records/task/2026/03/TASK-2.yaml: {"[REQ-MAIL-002]": "7"}
    finds: [{rule: contract/invalid, at: "TASK-2.yaml:4:18"}]
  - rule: trace/requirement-without-criteria
    name: an open fence may hide them
    edit: {.agents/requirements/x.md: {"Receipts\n": "Receipts\n```\n"}}
    finds: [{rule: syntax/unclosed-fence, at: "x.md:7:1"}]
