files:
  directive.md: |
    ---agentlab
    version: 1
    target: {type: self}
    ---
    Add a search field.
cases:
  - rule: agentlab/needs-flag
    name: a new run is called new
    edit: {directive.md: {"target: {type: self}\n": ""}}
    finds: [{at: "directive.md:1:1", says: "this new run has no `target`"}]
  - rule: agentlab/needs-flag
    name: a resumed run is called resumed
    edit: {directive.md: {"target: {type: self}": "execution: {mode: resume}"}}
    finds: [{at: "directive.md:1:1", says: "this resumed run has no"}]
