project: ../../../examples/shop
select: [release]
cases:
  - name: a done Release with no cleanroom
    rule: release/missing-suite
    edit:
      .agents/records/release/2026/03/REL-0001.yaml: &done {"status: candidate": "status: released"}
      .agents/records/validation/2026/03/VAL-0015.yaml: {approved: failed}
    finds:
      - {at: "REL-0001.yaml:4:9", on: released, says: "has no approved cleanroom Validation"}
  - name: a critical one needs every suite
    rule: release/missing-suite
    edit: {.agents/records/release/2026/03/REL-0001.yaml: {<<: *done, standard: critical}}
    finds:
      - {at: "REL-0001.yaml:4:9", says: "unit, e2e, architecture, cqrs, modules, profile, security or negative"}
  - name: the suites are configured, in any spelling
    rule: release/missing-suite
    edit:
      .agents/records/release/2026/03/REL-0001.yaml: {<<: *done, standard: critical}
      zaip-lint.toml: {"[[release.parity]]": "[release]\nsuites = ['Smoke']\n[[release.parity]]"}
    finds: []
  - name: an open Release waits for --release
    rule: release/missing-suite
    files: {.agents/records/validation/2026/03/VAL-0015.yaml: null}
    not_checked: no Release named
    finds: []
  - name: proof that does not parse may be what is missing
    rule: release/missing-suite
    files: {.agents/records/validation/2026/03/VAL-0015.yaml: "a: ["}
    edit: {.agents/records/release/2026/03/REL-0001.yaml: *done}
    not_checked: VAL-0015
    finds: []
  - name: no Change
    rule: release/unfinished-work
    edit: {.agents/records/release/2026/03/REL-0001.yaml: {<<: *done, "[CHG-0001, CHG-0002]": "[]"}}
    finds:
      - {at: "REL-0001.yaml:4:9", says: "has no Change"}
  - name: an open Change
    rule: release/unfinished-work
    edit: {.agents/records/release/2026/03/REL-0001.yaml: {<<: *done, CHG-0002: CHG-0003}}
    finds:
      - {at: "REL-0001.yaml:7:24", on: CHG-0003}
  - name: a done Change with no done Task
    rule: release/unfinished-work
    files:
      .agents/records/change/2026/03/CHG-0009.yaml: "{schema_version: 2, id: CHG-0009, status: done, source: x, task_ids: []}"
    edit: {.agents/records/release/2026/03/REL-0001.yaml: {<<: *done, CHG-0002: CHG-0009}}
    finds:
      - {at: "REL-0001.yaml:7:24", says: "has no done Task"}
  - name: a Task that does not exist is no done Task
    rule: release/unfinished-work
    files: {.agents/records/task/2026/03/TASK-0003.md: null}
    edit: {.agents/records/release/2026/03/REL-0001.yaml: *done}
    finds:
      - {at: "REL-0001.yaml:7:24", says: "has no done Task"}
  - name: a Task that does not parse may be done
    rule: release/unfinished-work
    files: {.agents/records/task/2026/03/TASK-0003.md: "---"}
    edit: {.agents/records/release/2026/03/REL-0001.yaml: *done}
    not_checked: a Task of CHG-0002
    finds: []
  - name: all is done
    rule: release/unfinished-work
    edit: {.agents/records/release/2026/03/REL-0001.yaml: *done}
    finds: []
  - name: smoke proof of another build
    rule: release/wrong-candidate
    edit:
      .agents/records/release/2026/03/REL-0001.yaml: *done
      .agents/records/validation/2026/03/VAL-0014.yaml: {"candidate: 3b": "candidate: 4b"}
    finds:
      - {at: "REL-0001.yaml:12:11", severity: critical, says: "has smoke proof, but none for its candidate"}
  - name: an earlier build's proof does no harm
    rule: release/wrong-candidate
    files:
      .agents/records/validation/2026/03/VAL-0016.yaml: "{schema_version: 2, id: VAL-0016, subject_id: REL-0001, modality: smoke, status: approved}"
    edit: {.agents/records/release/2026/03/REL-0001.yaml: *done}
    not_checked: no Release named
    finds: []
