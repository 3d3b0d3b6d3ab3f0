rule: syntax/invalid
project: ../../../examples/shop
all_rules: true
cases:
  - name: a colon in a title, and nothing about the records that cite it
    edit:
      .agents/records/task/2026/03/TASK-0002.md: {Pay out refunds: "Fix: the cart"}
    finds: [{at: "TASK-0002.md:4:11", says: quote}]
  - name: an unreadable requirement document
    edit:
      .agents/requirements/checkout.md: {"null\n---": "null"}
    finds: [{at: "checkout.md:1:1", says: never closed}]
  - name: an unreadable Validation, with its finding
    edit:
      .agents/records/validation/2026/03/VAL-0006.yaml: {"commit: ": "commit: ["}
    finds: [{at: "VAL-0006.yaml:7:9"}]
  - name: an unreadable catalog
    files: {.agents/config/agents/catalog.yaml: "agents: ["}
    finds: [{at: "catalog.yaml:1:10"}]
  - name: no frontmatter
    files: {.agents/records/task/2026/03/TASK-0004.md: "# Send receipts\n"}
    finds: [{at: "TASK-0004.md:1:1", says: no frontmatter}]
  - name: an empty file
    files: {.agents/records/change/2026/03/CHG-0003.yaml: ""}
    finds: [{at: "CHG-0003.yaml:1:1", says: empty}]
  - name: an empty Run
    files: {.agents/records/run/2026/03/RUN-0005.jsonl: "\n"}
    finds: [{at: "RUN-0005.jsonl:1:1", says: empty}]
  - name: a Run without its header
    edit:
      .agents/records/run/2026/03/RUN-0004.jsonl: {'{"schema': '{schema'}
    finds: [{at: "RUN-0004.jsonl:1:2"}]
  - name: a second document
    edit:
      .agents/records/change/2026/03/CHG-0003.yaml: {"[TASK-0004]": "[TASK-0004]\n---\nid: CHG-0004"}
    finds: [{at: "CHG-0003.yaml:6:1"}]
  - name: a merge conflict in a body
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {Two write: "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\nTwo write"}
    finds: [{at: "TASK-0004.md:14:1", says: conflict}]
  - name: dashes in a block scalar and in the body
    edit:
      .agents/records/task/2026/03/TASK-0004.md: {"risk:": "notes: |\n  ---\nrisk:", Two write: "---\nstatus: x\n---\nTwo write"}
    finds: []
  - name: frontmatter and no body; a Rule with no frontmatter
    files: {.agents/rules/project/plain.md: "# Be kind\n"}
    edit:
      .agents/records/task/2026/03/TASK-0003.md: {"---\n\nOne line of text and a link.\n": "---"}
    finds: []
  - name: a Requirement with no space after its mark
    edit:
      .agents/requirements/checkout.md: {"## REQ-PAY-002": "##REQ-PAY-002"}
    finds: [{at: "checkout.md:27:1", says: no ordinary space}]
  - name: a Requirement with no space on the first line of the body
    edit:
      .agents/requirements/checkout.md: {"---\n\n# Checkout": "---\n##REQ-PAY-009"}
    finds: [{at: "checkout.md:10:1", says: no ordinary space}]
  - name: a Requirement after a no-break space
    edit:
      .agents/requirements/checkout.md: {"## REQ-PAY-002": "##\u00a0REQ-PAY-002"}
    finds: [{at: "checkout.md:27:1"}]
  - name: a criterion after a no-break space
    edit:
      .agents/requirements/checkout.md: {"- `AC-PAY-001-02": "-\u00a0`AC-PAY-001-02"}
    finds: [{at: "checkout.md:25:1", says: AC-PAY-001-02}]
  - name: a tag or an emphasis is only a mention
    edit:
      .agents/requirements/checkout.md: {"# Checkout": "# Checkout\n\n#REQ-MAIL-001 and\n*AC-MAIL-001-01* are elsewhere"}
    finds: []
