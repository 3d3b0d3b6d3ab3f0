files:
  handoffs/a.md: |
    ---
    id: round-1
    tipo: handoff
    projeto: library
    status: vigente
    data: 2026-03-10
    autor: planner
    ---
    ### Block A — Export
    ### PARADA 1 — Approve
    ### Block B — Delete
    ## Validation criteria
    1. **V1 [GATE] —** Nothing is lost.
  handoffs/a.json: |
    {
    "schema_version": "1.0",
    "handoff_id": "round-1",
    "project": "library",
    "git_state": {"repo": "../elsewhere"},
    "active_task": {"spec": null},
    "execution_invariants": [],
    "paradas": [{"id": "PARADA-1", "what_to_approve": "a", "evidence_required": "b"}],
    "immediate_next_step": {"risk_tier": "T1", "action": "a", "command": null, "expected_result": "b"}
    }
cases:
  - rule: shizune/missing-criteria
    name: a JSON half that does not parse may name them
    files: {handoffs/a.json: "{,}"}
    edit: {handoffs/a.md: {Validation criteria: Notes}}
    finds: [{rule: syntax/invalid, at: "a.json:1:2"}]
    not_checked: handoffs/a
  - rule: shizune/missing-criteria
    name: so may an invalid reference
    edit:
      handoffs/a.md: {Validation criteria: Notes}
      handoffs/a.json: {'"project"': '"validation_criteria_ref": [], "project"'}
    finds: [{rule: contract/invalid, at: "a.json:4:28"}]
    not_checked: handoffs/a
  - rule: shizune/missing-criteria
    name: an absent JSON half names none
    files: {handoffs/a.json: null}
    edit: {handoffs/a.md: {Validation criteria: Notes}}
    finds: [{at: "a.md:1:1"}, {rule: shizune/missing-pair, at: "a.md:1:1"}]
  - rule: shizune/missing-gate
    name: an open fence may hide the gate
    edit: {handoffs/a.md: {" [GATE]": "", is lost.: "is lost.\n\n```\n2. [GATE] All is kept."}}
    finds: [{rule: syntax/unclosed-fence, at: "a.md:15:1"}]

  - rule: shizune/chained-blocks
    name: a JSON half that does not parse may hold the stop
    files: {handoffs/a.json: "{,}"}
    edit: {handoffs/a.md: {"### PARADA 1 — Approve\n": ""}}
    finds: [{rule: syntax/invalid, at: "a.json:1:2"}]
    not_checked: handoffs/a
  - rule: shizune/chained-blocks
    name: so may an invalid list
    edit:
      handoffs/a.md: {"### PARADA 1 — Approve\n": ""}
      handoffs/a.json: {'"paradas": [': '"paradas": 7, "_comment": ['}
    finds: [{rule: contract/invalid, at: "a.json:8:12"}]
    not_checked: handoffs/a
  - rule: shizune/chained-blocks
    name: an absent JSON half holds none
    files: {handoffs/a.json: null}
    edit: {handoffs/a.md: {"### PARADA 1 — Approve\n": ""}}
    finds: [{at: "a.md:10:5"}, {rule: shizune/missing-pair, at: "a.md:1:1"}]

  - rule: shizune/pair-mismatch
    name: an absent project differs from none
    edit: {handoffs/a.md: {"projeto: library\n": ""}}
    finds: [{rule: contract/invalid, at: "a.md:1:1", says: projeto}]
  - rule: shizune/pair-mismatch
    name: an invalid ID differs from none
    edit:
      handoffs/a.md: {"autor:": "handoff_id: round-1\nautor:"}
      handoffs/a.json: {'"round-1"': "[]"}
    finds: [{rule: contract/invalid, at: "a.json:3:15"}]
