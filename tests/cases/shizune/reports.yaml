rule: history/immutable-edited
project: ../../../examples/shizune
compare: true
files:
  logs/2026/library/output.txt: "4210\n"
  logs/2026/library/.gitkeep: ""
  logs/2026/library/blank.md: "---\ntipo: template\n---\n"
  logs/2026/library/archive/old.md: "Old\n"
  logs/latest/library/a.md: "Now\n"
  app/logs/2026/web/server.md: "Started\n"
  app/logs/2026/web/round.md: &report "---\ntipo: relatorio\n---\nDone\n"
cases:
  - name: a report is changed
    edit: {logs/2026/library/2026-03-09-count.md: {"4,210": "4,211"}}
    finds: [{at: "2026-03-09-count.md:11:1"}]
  - name: any file of a root's logs is a report
    files: {logs/2026/library/output.txt: null}
    finds: [{at: "output.txt:1:1"}]
  - name: elsewhere its tipo tells, and it may not move
    files: {app/logs/2026/web/round.md: null, app/logs/2026/web/moved.md: *report}
    finds: [{at: "round.md:1:1"}]
  - name: a new report, and a changed handoff
    files: {logs/2026/library/new.md: "Anything: [\n```\n"}
    edit: {projects/library/handoffs/handoff-2026-03-10-loans.md: {smaller: tiny}}
    finds: []
  - name: files that are no reports
    files:
      logs/2026/library/.gitkeep: null
      logs/2026/library/blank.md: null
      logs/2026/library/archive/old.md: null
      logs/latest/library/a.md: null
      app/logs/2026/web/server.md: null
    finds: []
