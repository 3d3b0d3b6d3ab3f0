"""A month of honest work. Whatever blocks it names a way out, and the way out works."""

import json
import tarfile
from hashlib import sha256

from tests.history.work import COVERAGE, REQUIREMENTS, add, code, finish, gate, prove, rules
from tests.support import checked, commit, edit, git, record, run, write

LEGACY_RUN = ".agents/data/runs/RUN-0020.jsonl"
HEADER = {"schema_version": 2, "run_id": "RUN-0020", "phase": "execution", "entrypoint": "execution"}
HEADER |= {"storage_mode": "compact", "task_id": "TASK-0001"}
EVENTS = [{"type": "usage", "input_tokens": 5, "output_tokens": 1, "cost_usd": 0.5}, {"type": "closed"}]


def jsonl(lines):
    return "".join(f"{json.dumps(line)}\n" for line in lines)


def merge(root, *arguments):
    """Pass the hook and the gate, squash the branch into `main`, and forget its commits."""
    git(root, "add", "-A")
    hook = run(root, "check", "--staged")
    assert hook.exit_code == 0, hook.output
    commit(root)
    assert [f for f in gate(root, "--coverage", COVERAGE, *arguments) if f["severity"] != "info"] == []
    git(root, "switch", "-q", "main")
    git(root, "merge", "-q", "--squash", "topic")
    commit(root)
    git(root, "switch", "-qC", "topic")
    git(root, "reflog", "expire", "--expire=now", "--all")
    git(root, "prune")


def blocked(root, rule, way_out, *arguments):
    findings = gate(root, *arguments)
    assert rules(findings) == [rule]
    assert all(way_out in finding["help"] for finding in findings)


def meanwhile(root, files):
    git(root, "switch", "-q", "main")
    code(root, files)
    git(root, "switch", "-q", "topic")


def test_a_month_of_work(root):
    for step in (
        change_only_code,
        finish_a_task_of_each_risk,
        go_through_a_second_review,
        rebase,
        merge_main_in,
        finish_a_spec,
        grow_a_requirement,
        retire_a_criterion,
        delete_tested_code,
        upgrade_the_framework,
        release_again,
    ):
        step(root)
    assert checked(root)["findings"] == []


def change_only_code(root):
    write(root, {"src/pay/index.ts": "refund()", "src/cart/index.ts": None})
    merge(root)


def finish_a_task_of_each_risk(root):
    for number, risk in enumerate(("lite", "standard", "critical"), 5):
        finish(root, number, risk, *code(root, {"src/mail/send.ts": risk, "package-lock.json": risk}))
    merge(root)


def go_through_a_second_review(root):
    base, first = code(root, {"src/mail/retry.ts": "once"})
    finish(root, 8, "critical", base, first)
    _, second = code(root, {"src/mail/retry.ts": "twice"})
    blocked(root, "history/changed-after-proof", "prove it again")
    finish(root, 8, "critical", base, second, round=2)
    merge(root)


def rebase(root):
    base, _ = code(root, {"src/mail/pdf.ts": ""})
    meanwhile(root, {"src/pay/fees.ts": ""})
    git(root, "rebase", "-q", "main")
    final = git(root, "rev-parse", "HEAD")
    finish(root, 9, "standard", base, final)
    blocked(root, "history/outside-write-scope", f"`git merge-base BASE {final}`")
    finish(root, 9, "standard", git(root, "merge-base", "main", final), final)
    merge(root)


def merge_main_in(root):
    base, _ = code(root, {"src/mail/html.ts": ""})
    meanwhile(root, {"src/pay/tax.ts": ""})
    git(root, "merge", "-q", "-m", "merge", "main")
    finish(root, 10, "critical", base, git(root, "rev-parse", "HEAD"))
    merge(root)


def finish_a_spec(root):
    base, final = code(root, {"src/mail/copy.ts": ""})
    finish(root, 11, "lite", base, final)
    edit(record(root, "TASK-0011"), "risk:", "spec_id: SPEC-0002\nrisk:")
    fields = {"revision": 1, "title": "Receipts", "status": "done", "objective": "Mail them."}
    add(root, "SPEC-0002", **fields, author="agent-builder", final_commit=final)
    reviews = ["integration", "spec-review", "quality-review"]
    prove(root, "SPEC-0002", reviews, "900", acceptance_ids=["AC-PAY-002-01"], commit=final)
    write(root, {"src/pay/unrelated.ts": "", "src/mail/copy.ts": "late"})
    blocked(root, "history/changed-after-proof", "prove it again")
    write(root, {"src/mail/copy.ts": ""})
    merge(root)


def grow_a_requirement(root):
    edit(
        root / REQUIREMENTS,
        "no pay button.\n",
        "no pay button.\n- `AC-CART-002-02`: it suggests a product.\n",
    )
    edit(root / REQUIREMENTS, "version: 1", "version: 2")
    blocked(root, "assurance/unproven-criterion", "acceptance_ids")
    edit(record(root, "TASK-0003"), "risk:", "acceptance_ids: [AC-CART-002-01]\nrisk:")
    fields = {"change_id": None, "status": "planned", "requirement_ids": ["REQ-CART-002"]}
    add(root, "TASK-0012", **fields, acceptance_ids=["AC-CART-002-02"])
    merge(root)


def retire_a_criterion(root):
    edit(root / REQUIREMENTS, "below zero.", "below zero. (retired)")
    blocked(root, "history/unbumped-revision", "raise `version` above 2")
    edit(root / REQUIREMENTS, "\nversion: 2", "\nversion: 3")
    merge(root)


def delete_tested_code(root):
    edit(root / COVERAGE, '"total": 200', '"total": 170')
    edit(root / COVERAGE, '"covered": 172', '"covered": 142')
    blocked(root, "coverage/below-gate", "--lower", "--coverage", COVERAGE)
    assert run(root, "ratchet", "--coverage", COVERAGE, "--lower").exit_code == 0
    blocked(root, "history/gate-loosened", "--accept-loosening")
    merge(root, "--accept-loosening")


def upgrade_the_framework(root):
    for path in (".agents/rules/zaip/core.md", "templates/rules/core.md"):
        write(root, {path: (root / path).read_text("utf-8") + "\nName your commits.\n"})
    assert run(root, "lock").exit_code == 0
    blocked(root, "history/gate-loosened", "set `framework.version`")
    edit(root / ".zaip-aios/framework.lock.yaml", "1.0.1", "1.1.0")
    merge(root)


def release_again(root):
    path = "releases/corner-shop-1.1.0.tgz"
    manifest = write(root.parent, {"package.json": '{"name": "corner-shop", "version": "1.1.0"}'})
    with tarfile.open(root / path, "w:gz") as archive:
        archive.add(manifest / "package.json", "package/package.json")
        archive.add(root / "templates/rules", "package/templates/rules")
    hash = sha256((root / path).read_bytes()).hexdigest()
    fields = {"version": "1.1.0", "status": "released", "change_ids": ["CHG-0002"], "author": "agent-builder"}
    add(root, "REL-0002", **fields, candidate={"path": path, "sha256": hash})
    prove(root, "REL-0002", ["smoke", "cleanroom"], "910", candidate=hash)
    edit(record(root, "REL-0001"), "status: candidate", "status: superseded")
    merge(root, "--release", "REL-0002")


def test_reopening_as_a_status_conflict_advises(root):
    edit(record(root, "TASK-0004"), "risk:", "spec_id: SPEC-0001\nrisk:")
    [conflict] = gate(root, "--select", "trace/status-conflict")
    assert "reopen SPEC-0001" in conflict["help"]
    for id in ("SPEC-0001", "PRD-0001"):
        edit(record(root, id), "status: done", "status: in-progress")
    assert gate(root, "--select", "history,trace/status-conflict") == []


def test_a_new_report_replaces_one_with_named_tests(root):
    report = ".agents/records/validation/2026/03/VAL-0001.junit.xml"
    again = ("new", "validation", "--for", "TASK-0001", "--modality", "unit", "--replaces")
    assert run(root, *again, "VAL-0001", "--locator", "https://ci.example/1").exit_code == 0
    blocked(root, "history/proof-weakened", "new validation --junit")
    assert run(root, *again, "VAL-0016", "--junit", report).exit_code == 0
    assert gate(root) == []


def with_legacy_records(root):
    """Moves some records to where layout 2 kept them, on `main`."""
    write(root, {LEGACY_RUN: jsonl(HEADER | event for event in EVENTS)})
    for id in ("TASK-0003", "VAL-0002", "RUN-0005"):
        git(root, "mv", record(root, id), ".agents/data")
    git(root, "branch", "-f", "main", commit(root))


def test_renaming_ids(root):
    with_legacy_records(root)
    for old, new in {
        "TASK-0001": "TASK-0101",
        "TASK-0003": "TASK-0103",
        "RUN-0002": "RUN-0102",
        "RUN-0020": "RUN-0120",
        "VAL-0001": "VAL-0101",
        "EVD-0001": "EVD-0101",
        "REQ-CART-001": "REQ-BASKET-001",
        "SPEC-0001": "SPEC-0101",
        "PRD-0001": "PRD-0101",
        "OUT-0001": "OUT-0101",
        "agent-reviewer": "agent-critic",
    }.items():
        done = run(root, "rename", old, new)
        assert done.exit_code == 0, done.output
    assert gate(root) == []
    edit(record(root, "RUN-0102"), "0.5", "0.05")
    edit(record(root, "TASK-0101"), "standard", "lite")
    findings = gate(root, "--select", "history")
    assert [f["subject"] for f in findings] == ["RUN-0102", "TASK-0101"]


def test_moving_files_and_migrating_legacy_records(root):
    with_legacy_records(root)
    write(root, {LEGACY_RUN: None, ".agents/records/run/2026/03/RUN-0020.jsonl": jsonl([HEADER, *EVENTS])})
    for name, folder in (
        ("TASK-0003.md", "task"),
        ("VAL-0002.yaml", "validation"),
        ("RUN-0005.jsonl", "run"),
    ):
        (root / ".agents/data" / name).rename(root / f".agents/records/{folder}/2026/03" / name)
    for old, new in {
        ".agents/records/run/2026/03": ".agents/records/run/2026/02",
        ".agents/records/task": ".agents/records/tasks",
        REQUIREMENTS: ".agents/requirements/shop.md",
        ".zaip-aios/framework.lock.yaml": "framework.lock.yaml",
    }.items():
        (root / old).rename(root / new)
    merge(root)


def test_removing_a_secret(root):
    token = "ghp" + "_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    report = "logs/2026/shop/report.md"
    events = [{"type": "shell", "command": f"push {token}"}, {"type": "note", "token": token}, *EVENTS]
    files = {
        LEGACY_RUN: jsonl([HEADER, *events]),
        report: f"---\ntipo: relatorio\n---\nUsed {token}.\nIt held.\n",
    }
    git(root, "branch", "-f", "main", code(root, files)[1])
    events[:2] = [{"type": "shell", "command": "push"}]
    write(root, {LEGACY_RUN: jsonl([HEADER, *events])})
    edit(root / report, token, "a token")
    assert gate(root) == []
    edit(root / report, "held", "broke")
    assert rules(gate(root)) == ["history/immutable-edited"]
