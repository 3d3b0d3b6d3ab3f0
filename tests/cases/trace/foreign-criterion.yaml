rule: trace/foreign-criterion
project: ../../../examples/shop
select: [syntax, contract, suppression, trace, safety]
cases:
  - name: under another Requirement
    edit:
      .agents/requirements/checkout.md: {"no pay button.": "no pay button.\n- `AC-PAY-002-02`: misfiled"}
    finds: [{at: "checkout.md:21:4", says: "belongs to REQ-PAY-002 by its number, but stands under REQ-CART-002"}]
  - name: a Task lists it without its Requirement
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {"risk:": "acceptance_ids: [AC-PAY-002-01, AC-CART-001-01]\nrisk:"}
    finds: [{at: "TASK-0004.md:9:33", on: AC-CART-001-01}]
  - name: proof cites another subject's
    edit:
      .agents/records/validation/2026/03/VAL-0007.yaml: {AC-CART-002-01: "AC-CART-002-01, AC-PAY-001-01"}
    finds: [{at: "VAL-0007.yaml:6:34", says: not a criterion of TASK-0003}]
  - name: proof of a plan cites one of an unrelated Task
    edit:
      .agents/records/validation/2026/03/VAL-0011.yaml: {AC-PAY-001-02: AC-PAY-002-01}
    finds: [{at: "VAL-0011.yaml:6:65"}]
  - name: a plan has its children's criteria
    edit:
      .agents/records/spec/2026/03/SPEC-0001.md: {"requirement_ids: [REQ-CART-001, REQ-PAY-001]\n": ""}
    finds: []
  - name: a copied criterion is a duplicate, and no more
    edit:
      .agents/requirements/checkout.md: {AC-PAY-002-01: AC-PAY-001-01}
    finds: [{rule: trace/duplicate-id, at: "checkout.md:29:4"}]
