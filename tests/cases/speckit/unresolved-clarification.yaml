rule: speckit/unresolved-clarification
project: ../../../examples/speckit
cases:
  - name: an open question that wraps
    edit: {specs/001-export-notes/spec.md: {"ZIP archive.": "ZIP archive. [NEEDS CLARIFICATION: which\n  `level`?]"}}
    finds: [{at: "spec.md:24:65", says: "still open: which `level`?"}]
  - name: no tasks yet
    files: {specs/001-export-notes/tasks.md: null}
    edit: {specs/001-export-notes/spec.md: {"ZIP archive.": "[NEEDS CLARIFICATION: which format?]"}}
    finds: []
  - name: struck through, in code, with no question, the template's own, or in the plan
    edit:
      specs/001-export-notes/spec.md:
        "ZIP archive.": |
          ~~[NEEDS CLARIFICATION: which format?]~~ `[NEEDS CLARIFICATION: why?]`
          - [x] No [NEEDS CLARIFICATION] left
          - [NEEDS CLARIFICATION: none currently]
          - Use [NEEDS CLARIFICATION: specific question] for any guess
      specs/001-export-notes/plan.md: {streams: "[NEEDS CLARIFICATION: how?]"}
    finds: []
