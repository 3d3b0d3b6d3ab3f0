project: ../../../examples/shop
cases:
  - name: all that is lacking is one finding
    rule: agents/unbounded-autonomy
    edit:
      .zaip-aios/config.yaml: {manual: autonomous}
    finds:
      - {at: "config.yaml:7:12", on: autonomous, says: "lacks a `provider`, a `model` and a `lease_seconds`"}
  - name: zero and infinity are no limits
    rule: agents/unbounded-autonomy
    edit:
      .zaip-aios/config.yaml:
        manual: "autonomous\n  provider: local\n  model: small\n  lease_seconds: .inf"
        "max_parallelism: 2": "max_parallelism: 0"
    finds:
      - {at: "config.yaml:7:12", says: "a finite `lease_seconds` and a positive `max_parallelism` (it is 0)"}
  - name: a bounded runtime
    rule: agents/unbounded-autonomy
    edit:
      .zaip-aios/config.yaml: {manual: "autonomous\n  provider: local\n  model: small\n  lease_seconds: 600"}
    finds: []

  - name: a second attempt at a lite Task
    rule: agents/too-many-attempts
    edit:
      .agents/records/task/2026/03/TASK-0003.md: {"risk: lite": "risk: lite\nattempts: 2"}
    finds:
      - {at: "TASK-0003.md:9:11", on: "2", says: "2 attempts; a lite Task gets one"}
  - name: a fourth attempt
    rule: agents/too-many-attempts
    edit:
      .agents/records/task/2026/03/TASK-0002.md: {"attempts: 2": "attempts: 4"}
    finds:
      - {at: "TASK-0002.md:15:11", on: "4", says: "a critical Task gets at most 3"}
  - name: as many as are allowed
    rule: agents/too-many-attempts
    edit:
      .agents/records/task/2026/03/TASK-0002.md: {"attempts: 2": "attempts: 3"}
      .agents/records/task/2026/03/TASK-0003.md: {"risk: lite": "risk: lite\nattempts: 1"}
    finds: []
