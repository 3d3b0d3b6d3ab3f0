rule: suppression/unused
project: ../../../examples/shop
select: [syntax, contract, suppression, trace, safety]
cases:
  - name: on the wrong line
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {"[REQ-PAY-002]": "[REQ-PAY-002] # zaip-lint: ignore[trace/unknown-reference] why", TASK-0002: TASK-0009}
    finds:
      - {at: "TASK-0004.md:7:32"}
      - {rule: trace/unknown-reference, at: "TASK-0004.md:8:14"}
  - name: one of two rules
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {"[TASK-0002]": "[TASK-0009] # zaip-lint: ignore[trace/unknown-reference, trace/cycle] why"}
    finds: [{at: "TASK-0004.md:8:25", says: "of `trace/cycle` to"}]
  - name: the rule did not run
    files: {zaip-lint.toml: 'ignore = ["trace/cycle"]'}
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {"[TASK-0002]": "[TASK-0002] # zaip-lint: ignore[trace/cycle] why"}
    finds: []
  - name: an unreadable file may be why there is no finding
    files: {.agents/records/task/2026/03/TASK-0001.md: ""}
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {"[TASK-0002]": "[TASK-0002] # zaip-lint: ignore[trace/cycle] why"}
    finds: [{rule: syntax/invalid, at: "TASK-0001.md:1:1"}]
