files:
  docs/a/09-memory.md: "# Memory\n"
  docs/a/notes/one.md: "# One\n"
  docs/a/traceability-map.yaml: |
    orchestration: {slug: a}
    artifacts:
      memory: {state: pending}
      idea: {file: notes, state: pending}
cases:
  - rule: sdd/missing-memory
    name: a stage that names no file, beside a usual name
    finds: []
  - rule: sdd/missing-artifact
    name: a folder exists too
    finds: []
  - rule: sdd/missing-artifact
    name: an invalid reason may be a reason
    edit: {docs/a/traceability-map.yaml: {"file: notes": "skipped_reason: [a], file: gone.md"}}
    finds: [{rule: contract/invalid, at: "traceability-map.yaml:4:26"}]
  - rule: sdd/stale-learning
    name: a folder has no hash to compare
    files:
      .sdd/intelligence/learnings.jsonl: |
        {"source_artifact": "docs/a/notes", "source_hash": "25ec1fffebeb4b54346d7df2c71511065bf99f571ac1c615e3fc1d4ce17ca5f9", "derived": true}
    finds: []
    not_checked: is a folder
