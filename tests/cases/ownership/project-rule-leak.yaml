rule: ownership/project-rule-leak
project: ../../../examples/shop
select: [ownership]
cases:
  - name: a project Rule in the lock is one finding, whatever its hash
    edit: {.zaip-aios/framework.lock.yaml: {"managed_files:\n": "managed_files:\n  .agents/rules/project/money.md: x\n"}}
    finds:
      - {at: "framework.lock.yaml:6:3", on: .agents/rules/project/money.md, severity: critical}
  - name: a template with its path
    files: {.zaip-aios/templates/rules/project/money.md: "Other words.\n"}
    finds:
      - {at: "templates/rules/project/money.md:1:1", says: "the path of the project Rule RULE-MONEY"}
  - name: a template with its ID, beside a placeholder that is no YAML
    files: {templates/rules/x.md: "---\r\ntitle: {{ title }}: x\r\nid: 'RULE-MONEY' # ours\r\n---\r\nOther words.\r\n"}
    finds:
      - {at: "x.md:1:1", says: "the ID of"}
  - name: a template with its whole body, wrapped anew inside other text
    files: {templates/rules/all.txt: "Intro\n\n# Money\nKeep amounts\nas whole cents.\n\nMore\n"}
    finds:
      - {at: "all.txt:1:1", says: "the whole text of"}
  - name: a locked file with its whole body
    files: {AGENTS.md: "# Money\n\nKeep amounts as whole cents.\n"}
    edit: {.zaip-aios/framework.lock.yaml: {"managed_files:\n": "managed_files:\n  AGENTS.md: x\n"}}
    finds:
      - {at: "AGENTS.md:1:1", says: "the locked file AGENTS.md"}
  - name: a mention, a part of the body, the same file name and a short body are no leak
    files:
      templates/rules/money.md: "---\nid: RULE-MONEY-2\n---\nSee .agents/rules/project/money.md.\nid: RULE-MONEY\n# Money\n"
      .agents/rules/project/empty.md: ""
      .agents/rules/project/short.md: "# Core\n"
    not_checked: no artifact given
    finds: []
