rule: history/gate-loosened
compare: true
select: [history/gate-loosened]
files:
  zaip-lint.toml: "[per-path-ignores]\n'docs' = ['trace/cycle']\n'old' = ['trace/wrong-kind']\n"
  .agents/agents/catalog.yaml: |
    schema_version: 1
    agents:
      - {id: agent-builder, role: builder, review: {can_approve: false, cannot_review_roles: [builder]}}
      - {id: agent-writer, role: writer}
  .zaip-aios/framework.lock.yaml: |
    lock_version: 2
    framework: {version: 1.0.0}
    layout: {version: 3}
    resolved_profile: {}
    managed_files:
      a.md: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
cases:
  - name: an agent leaves the catalog, and approves
    files:
      .agents/records/validation/2026/03/VAL-1.yaml: &review |
        {schema_version: 2, id: VAL-1, subject_id: TASK-1, modality: quality-review, status: approved, verifier: agent-builder}
    edit: {.agents/agents/catalog.yaml: &leaves {"  - {id: agent-builder": "  # {id: agent-builder"}}
    finds: [{at: "catalog.yaml:1:1", says: now approves VAL-1}]
  - name: it leaves, and its review does not count
    files: {.agents/records/validation/2026/03/VAL-1.yaml: *review}
    edit:
      .agents/agents/catalog.yaml: *leaves
      .agents/records/validation/2026/03/VAL-1.yaml: {approved: pending}
    finds: []
  - name: an agent with no limits leaves, and approves
    files: {.agents/records/validation/2026/03/VAL-1.yaml: *review}
    edit:
      .agents/agents/catalog.yaml: {"  - {id: agent-writer, role: writer}\n": ""}
      .agents/records/validation/2026/03/VAL-1.yaml: {agent-builder: agent-writer}
    finds: []
  - name: an agent that cannot approve may review any role
    edit: {.agents/agents/catalog.yaml: {"[builder]": "[]"}}
    finds: []
  - name: a role that nobody was barred from changes
    edit: {.agents/agents/catalog.yaml: {"role: writer": "role: editor"}}
    finds: []
  - name: a locked file moves with its hash
    edit: {.zaip-aios/framework.lock.yaml: {a.md: b.md}}
    finds: []
  - name: the hash of a file that is not there changes
    edit: {.zaip-aios/framework.lock.yaml: {e3b0: aaaa}}
    finds: [{at: "framework.lock.yaml:6:9", says: hash of a.md changed}]
  - name: the lock is damaged
    files: {.zaip-aios/framework.lock.yaml: "a: b: c\n"}
    finds: [{at: "framework.lock.yaml:1:1", says: can no longer be read}]
  - name: a path gains a rule that only another path ignored
    edit: {zaip-lint.toml: {"['trace/cycle']": "['trace/cycle', 'trace/wrong-kind']"}}
    finds: [{at: "zaip-lint.toml:2:2", says: "now turns off `trace/wrong-kind`"}]
  - name: other settings change, and the ignored paths stay
    edit: {zaip-lint.toml: {"[per-path": "fail-on = 'warning'\n[per-path"}}
    finds: []
