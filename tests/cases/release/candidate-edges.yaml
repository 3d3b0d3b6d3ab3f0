rule: release/wrong-candidate
files:
  .agents/records/release/2026/03/REL-1.yaml: |
    {schema_version: 2, id: REL-1, version: 1.0.0, status: released, candidate: {path: a.tgz,
    sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}}
  .agents/records/validation/2026/03/VAL-1.yaml: |
    {schema_version: 2, id: VAL-1, subject_id: REL-1, modality: smoke, status: approved,
    candidate: aaaac44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}
select: [release/wrong-candidate]
cases:
  - name: neither names a candidate, which is no match
    edit:
      .agents/records/release/2026/03/REL-1.yaml: {"candidate:": "was:"}
      .agents/records/validation/2026/03/VAL-1.yaml: {"candidate:": "was:"}
    finds: [{at: "REL-1.yaml:1:25", says: "has smoke proof, but no `candidate.sha256`"}]
  - name: other proof need not be of the candidate
    edit: {.agents/records/validation/2026/03/VAL-1.yaml: {smoke: inspection}}
    finds: []
    not_checked: no Release named
  - name: an invalid hash may have been meant for it
    edit: {.agents/records/validation/2026/03/VAL-1.yaml: {aaaa: x}}
    finds: []
    not_checked: "`candidate` of VAL-1 is invalid"
  - name: an unreadable Validation may be of it
    files: {.agents/records/validation/2026/03/VAL-2.yaml: "a: b: c\n"}
    finds: []
    not_checked: VAL-2
  - name: the Release's own hash is invalid
    edit: {.agents/records/release/2026/03/REL-1.yaml: {e3b0: x}}
    finds: []
    not_checked: "`candidate` of REL-1 is invalid"
