- id: zaip-lint
  name: zaip-lint
  description: Check that what the staged records claim is true and complete.
  entry: zaip-lint check --staged
  language: python
  # The whole project is judged once a commit, even when the commit only deletes files.
  pass_filenames: false
  always_run: true
  require_serial: true
  # Otherwise pre-commit hides the warnings of a hook that passes.
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"

- id: zaip-lint-fix
  name: zaip-lint --fix
  description: Check the staged records, and apply safe fixes to the working tree.
  entry: zaip-lint check --staged --fix
  language: python
  pass_filenames: false
  always_run: true
  require_serial: true
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
