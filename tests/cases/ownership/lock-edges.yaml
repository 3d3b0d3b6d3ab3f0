rule: ownership/managed-file-drift
files:
  docs/a.md: ""
  .zaip-aios/framework.lock.yaml: |
    lock_version: 2
    framework: {version: 1.0.0}
    layout: {version: 3}
    resolved_profile: {}
    managed_files:
      docs/a.md: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
select: [ownership]
cases:
  - name: a folder has no hash to compare
    edit: {.zaip-aios/framework.lock.yaml: {docs/a.md: docs}}
    finds: []
    not_checked: it is a folder
  - name: a lock that does not parse
    files: {.zaip-aios/framework.lock.yaml: "a: b: c\n"}
    finds: []
    not_checked: cannot be read
  - name: a locked project Rule is a leak, and no more
    edit: {.zaip-aios/framework.lock.yaml: {docs/a.md: .agents/rules/project/money.md}}
    finds: [{rule: ownership/project-rule-leak, at: "framework.lock.yaml:6:3"}]
  - name: a file that `lock` does not manage is mended by hand
    files: {docs/a.md: null}
    finds: [{at: "framework.lock.yaml:6:3", says: delete its entry}]
  - rule: ownership/project-rule-leak
    name: a project that ships nothing has no artifact to search
    files: {.agents/rules/project/money.md: "# Money\n"}
    finds: []
  - rule: ownership/project-rule-leak
    name: a Release ships one
    files:
      .agents/rules/project/money.md: "# Money\n"
      .agents/records/release/2026/03/REL-1.yaml: "{schema_version: 2, id: REL-1, version: 1.0.0, status: draft}"
    finds: []
    not_checked: artifact
  - rule: ownership/project-rule-leak
    name: so does a parity entry
    files:
      .agents/rules/project/money.md: "# Money\n"
      zaip-lint.toml: "[[release.parity]]\nsource = 'docs'\nartifact = 'package/docs'\n"
    finds: []
    not_checked: artifact
