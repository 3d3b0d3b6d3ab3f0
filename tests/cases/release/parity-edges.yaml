rule: release/parity
files:
  .agents/rules/project/money.md: "# Money\n"
  zaip-lint.toml: "[[release.parity]]\nsource = 'rules'\ntemplate = 'copies'\n"
  rules/a.md: "# A\n"
  copies/a.md: "# A\n"
select: [release/parity]
cases:
  - name: a template that differs is to be overwritten
    files: {copies/a.md: "# B\n"}
    finds: [{at: "copies/a.md:1:1", says: copy the source over the template}]
  - name: a template with no file is to be filled
    files: {copies/a.md: null}
    finds: [{at: "zaip-lint.toml:3:13", says: or copy rules there}]
  - name: an entry with nothing to compare
    edit: {zaip-lint.toml: {"template = 'copies'\n": ""}}
    finds: []
    not_checked: no template and no artifact
