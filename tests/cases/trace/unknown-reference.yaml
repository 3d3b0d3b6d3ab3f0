rule: trace/unknown-reference
project: ../../../examples/shop
cases:
  - name: a mistyped Requirement is one finding, with a suggestion
    edit:
      .agents/records/task/2026/03/TASK-0003.md: {REQ-CART-002: REQ-CART-020}
    finds:
      - {at: "TASK-0003.md:7:19", on: REQ-CART-020, says: "did you mean REQ-CART-002?"}
  - name: a pinned revision is not part of the ID
    edit:
      .agents/records/spec/2026/03/SPEC-0001.md: {PRD-0001: PRD-0001@1}
    finds: []
