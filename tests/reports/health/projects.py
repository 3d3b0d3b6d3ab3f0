"""Small projects for the tests of `health`, `trace`, `matrix` and `list`."""

import json

from tests.support import edit, record, run, shop, write

HOSTILE = '=cmd()|<script>window.hit=1</script><img src=x onerror="window.hit=1"> [a](b) ##[error]'
SECRET = "ghp" + "_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"

_REQUIREMENTS = """# Requirements

### Requirement 1: Sign in

1. WHEN the password is right THEN the user is let in
2. WHEN it is wrong THEN the user is told

### Requirement 2: Sign out

1. WHEN the user leaves THEN the session ends
"""
_TASKS = """# Tasks

- [x] 1. Check the password
  - _Requirements: 1.1_
- [ ] 2. Word the errors
  - [ ] 2.1 Say that it is wrong
    - _Requirements: 1.2_
"""
KIRO = {
    f".kiro/specs/{name}/{file}": text
    for name in ("login", "login-admin")
    for file, text in (("requirements.md", _REQUIREMENTS), ("tasks.md", _TASKS))
}
OPENSPEC = {
    "openspec/specs/login/spec.md": (
        "## Purpose\n\nLets people who have an account into the shop, and keeps all others out.\n\n"
        "## Requirements\n\n### Requirement: Sign in\n\nThe shop SHALL check the password.\n\n"
        "#### Scenario: Right password\n\n- WHEN it is right\n- THEN the user is let in\n"
    ),
    "openspec/changes/tidy/tasks.md": "## 1. Tidy\n\n- [x] 1.1 Rename\n- [ ] 1.2 Delete\n",
}


def answer(root, *arguments):
    """What a command that succeeds prints."""
    done = run(root, *arguments)
    assert done.exit_code == 0, done.stderr
    return done.stdout


def health(root, *arguments):
    return json.loads(answer(root, "health", "--json", *arguments))


def refusal(root, *arguments):
    done = run(root, *arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    return done.stderr


def states(root):
    rows = json.loads(answer(root, "matrix", "--format", "json"))["rows"]
    return {(row["criterion"] or row["requirement"])["id"]: row["state"] for row in rows}


def add_task(root, id, status="planned", month="2026/03", **fields):
    values = {"schema_version": 2, "id": id, "change_id": None, "status": status, "requirement_ids": []}
    write(root, {f".agents/records/task/{month}/{id}.json": json.dumps(values | fields)})


def hostile_shop(root):
    """The example, with text that would be markup, a formula, a command or a leak wherever it is shown."""
    shop(root)
    title = json.dumps(f"{HOSTILE}\n::error::x \x1b[2J {SECRET}")
    edit(record(root, "TASK-0004"), "Send receipts", title)
    edit(record(root, "TASK-0004"), "[TASK-0002]", f"[TASK-0002, {json.dumps(HOSTILE)}]")
    requirements = root / ".agents/requirements/checkout.md"
    edit(requirements, "a paid order has a receipt that lists every line.", HOSTILE)
    edit(requirements, "area: checkout", f"area: {json.dumps(HOSTILE)}")
    return root
