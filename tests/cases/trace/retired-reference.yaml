rule: trace/retired-reference
project: ../../../examples/shop
select: [syntax, contract, suppression, trace, safety]
cases:
  - name: an open Task in a cancelled Change
    edit:
      .agents/records/change/2026/03/CHG-0003.yaml: {in-progress: cancelled}
    finds: [{at: "TASK-0004.md:5:12", says: which is cancelled}]
  - name: an open Task takes a retired Requirement
    edit:
      .agents/requirements/checkout.md: {— Receipts: — Receipts (retired)}
    finds: [{at: "TASK-0004.md:7:19"}]
  - name: done work may rest on what was retired since
    edit:
      .agents/records/change/2026/03/CHG-0002.yaml: {done: archived}
    finds: []
