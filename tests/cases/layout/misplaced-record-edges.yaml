rule: layout/misplaced-record
files:
  .agents/records/change/2026/03/CHG-1.yaml: "schema_version: 2\nid: CHG-1\nstatus: planned\nsource: x\ntask_ids: []\n"
cases:
  - name: only the name is wrong, so the folder stays
    files:
      .agents/records/changes/2026/03/CHG-3.yaml: &change "schema_version: 2\nid: CHG-2\nstatus: planned\nsource: x\ntask_ids: []\n"
    finds:
      - at: "CHG-3.yaml:2:5"
        says: "CHG-2 is in a file named after CHG-3\nmove it to .agents/records/changes/2026/03/CHG-2.yaml"
  - name: only the folder is wrong, so the name stays
    files: {.agents/records/task/2026/03/CHG-2-mail.yaml: *change}
    finds:
      - at: "CHG-2-mail.yaml:2:5"
        says: "CHG-2 is in .agents/records/task/2026/03/\nmove it to .agents/records/change/2026/03/CHG-2-mail.yaml"
  - name: a name that is no ID
    files: {.agents/records/change/2026/03/receipts.yaml: *change}
    finds: []
  - name: a lock that does not parse may be of layout 2
    files: {.agents/records/CHG-2.yaml: *change, .zaip-aios/framework.lock.yaml: "a: b: c\n"}
    finds: [{rule: syntax/invalid, at: "framework.lock.yaml:1:5"}]
    not_checked: the layout is unknown
