project: ../../../examples/openspec
cases:
  - name: a retitled scenario, under a renamed requirement
    rule: openspec/dropped-scenario
    edit: {openspec/changes/add-export/specs/notes/spec.md: {"One word": "A word"}}
    finds: [{at: "spec.md:14:18", on: Search notes, says: '1 scenario of the main spec: "One word"'}]
  - name: the keyword is no part of a scenario's name
    rule: openspec/dropped-scenario
    edit: {openspec/changes/add-export/specs/notes/spec.md: {"Scenario: One word": "One word"}}
    finds: []
  - name: an added name is taken
    rule: openspec/delta-conflict
    edit: {openspec/changes/add-export/specs/notes/spec.md: {"Export a note": "Save a  Note"}}
    finds: [{at: "spec.md:25:18", on: "Save a  Note", says: only in case or spacing from "Save a note"}]
  - name: an added name that the rename has freed
    rule: openspec/delta-conflict
    edit: {openspec/changes/add-export/specs/notes/spec.md: {"Export a note": "Find notes"}}
    finds: []
  - name: a section that OpenSpec does not know
    rule: openspec/unread-delta
    edit: {openspec/changes/add-export/specs/notes/spec.md: {REMOVED: DELETED}}
    finds: [{at: "spec.md:8:1", says: "under `## DELETED Requirements`"}]
  - name: every heading one level too deep
    rule: openspec/unread-delta
    files: {openspec/changes/add-export/specs/notes/spec.md: "### ADDED Requirements\n#### Requirement: A\n"}
    finds: [{at: "spec.md:1:1", says: "`### ADDED Requirements` where OpenSpec reads only `## ADDED Requirements`"}]
  - name: a section title in lower case
    rule: openspec/unread-delta
    edit: {openspec/changes/add-export/specs/notes/spec.md: {REMOVED Requirements: removed requirements}}
    finds: []
  - name: a delta heading in a main spec
    rule: openspec/spec-structure
    edit: {openspec/specs/notes/spec.md: {"## Requirements": "## ADDED Requirements"}}
    finds: [{at: "specs/notes/spec.md:7:1", on: "## ADDED Requirements"}]
  - name: a delta heading in a fence
    rule: openspec/spec-structure
    edit: {openspec/specs/notes/spec.md: {"again later.": "again later.\n\n  ```\n## ADDED Requirements\n  ```"}}
    finds: []
  - name: a change with no delta
    rule: openspec/no-deltas
    files: {openspec/changes/add-export/specs/notes/spec.md: null}
    finds: [{at: "proposal.md:1:1", says: add-export has no delta}]
  - name: a change that needs none
    rule: openspec/no-deltas
    files:
      openspec/changes/add-export/specs/notes/spec.md: null
      openspec/changes/add-export/.openspec.yaml: "schema: spec-driven\nskip_specs: true\n"
    finds: []
  - name: a mistyped name to remove
    rule: openspec/nothing-to-remove
    edit: {openspec/changes/add-export/specs/notes/spec.md: {"Print a note": "Print a ntoe"}}
    finds: [{at: "spec.md:8:18", on: Print a ntoe, says: 'did you mean "Print a note"?'}]
  - name: a name to remove in a bullet
    rule: openspec/nothing-to-remove
    edit: {openspec/changes/add-export/specs/notes/spec.md: {"### Requirement: Print a note": "- `### Requirement: Print a note`"}}
    finds: []
  - name: must in lower case
    rule: openspec/weak-requirement
    edit: {openspec/changes/add-export/specs/notes/spec.md: {MUST: must}}
    finds: [{at: "spec.md:25:18", on: Export a note, says: "write `must` in capitals"}]
  - name: the keyword on a later line of the statement
    rule: openspec/weak-requirement
    edit: {openspec/changes/add-export/specs/notes/spec.md: {"The app MUST": "For sharing.\n\nThe app MUST"}}
    finds: []
  - name: the placeholder that archiving writes
    rule: openspec/placeholder-purpose
    edit: {openspec/specs/notes/spec.md: {"Writers keep": "TBD - created by archiving change a. Writers keep"}}
    finds: [{at: "specs/notes/spec.md:3:1", severity: info}]
  - name: a purpose that only mentions TODO
    rule: openspec/placeholder-purpose
    edit: {openspec/specs/notes/spec.md: {"short texts": "TODO lists"}}
    finds: []
