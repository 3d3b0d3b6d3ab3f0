rule: history/proof-weakened
compare: true
select: [history/proof-weakened]
files:
  log.txt: ""
  .agents/records/task/2026/03/TASK-1.yaml: |
    {schema_version: 2, id: TASK-1, change_id: null, requirement_ids: [], status: done,
    risk: standard, write_scopes: [a, b],
    sensitivities: [security]}
  .agents/records/release/2026/03/REL-1.yaml: |
    {schema_version: 2, id: REL-1, version: 1.0.0, status: candidate,
    risk: critical}
  .agents/records/validation/2026/03/VAL-1.yaml: |
    {schema_version: 2, id: VAL-1, subject_id: TASK-1, modality: unit, status: approved}
  .agents/records/evidence/2026/03/EVD-1.yaml: |
    {schema_version: 2, id: EVD-1, subject_id: TASK-1, validation_id: VAL-1, modality: unit,
    status: approved,
    locator: log.txt,
    sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}
cases:
  - name: a Release's risk drops
    edit: {.agents/records/release/2026/03/REL-1.yaml: {critical: standard}}
    finds: [{at: "REL-1.yaml:2:7", says: from critical to standard}]
  - name: a Release's risk is left to the default
    edit: {.agents/records/release/2026/03/REL-1.yaml: {"risk: critical": ""}}
    finds: [{at: "REL-1.yaml:1:25"}]
  - name: a Release's invalid risk is another rule's finding
    edit: {.agents/records/release/2026/03/REL-1.yaml: {critical: critcal}}
    finds: []
  - name: a Release changes and stays critical
    edit: {.agents/records/release/2026/03/REL-1.yaml: {1.0.0: 1.0.1}}
    finds: []
  - name: the last sensitivity goes
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"sensitivities: [security]": ""}}
    finds: [{at: "TASK-1.yaml:1:25", says: no longer marked security}]
  - name: invalid sensitivities are another rule's finding
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"[security]": "7"}}
    finds: []
  - name: the depth is stated lower
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {"[security]": "[security],\nstandard_depth: base"}}
    finds: [{at: "TASK-1.yaml:4:17", says: from elevated to base}]
  - name: a critical Task has no depth to lose
    edit: {.agents/records/task/2026/03/TASK-1.yaml: {standard: critical, "a, b": a}}
    finds: []
  - name: an Evidence loses its hash
    edit: {.agents/records/evidence/2026/03/EVD-1.yaml: {"sha256:": "was:"}}
    finds: [{at: "EVD-1.yaml:1:25", says: "lost its `sha256`"}]
  - name: its hash is turned on a URL, which is never fetched
    edit: {.agents/records/evidence/2026/03/EVD-1.yaml: {log.txt: "'https://ci.example/1'"}}
    finds: [{at: "EVD-1.yaml:3:11", says: no longer locates a file}]
  - name: an invalid hash is another rule's finding
    edit: {.agents/records/evidence/2026/03/EVD-1.yaml: {e3b0: "xx"}}
    finds: []
  - name: a pinned Evidence is deleted
    files: {.agents/records/evidence/2026/03/EVD-1.yaml: null}
    finds: [{at: "EVD-1.yaml:1:1", says: takes its place for TASK-1}]
  - name: an unreadable one is not deleted
    files: {.agents/records/evidence/2026/03/EVD-1.yaml: "a: b: c\n"}
    finds: []
