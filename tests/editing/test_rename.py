from hashlib import sha256

import pytest

from tests.editing.support import RECORDS, REQUIREMENTS, apply_patch, files, refused, succeeds
from tests.support import edit, found, record, write

SOURCES = '[trace]\nsources = ["src/**"]\n'


def renamed(contents, ids):
    for old, new in ids.items():
        contents = {p.replace(old, new): d.replace(old.encode(), new.encode()) for p, d in contents.items()}
    return contents


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("TASK-0001", "TASK-0100"),
        ("VAL-0003", "VAL-UNIT-3"),
        ("RUN-0002", "RUN-0200"),
        ("SPEC-0001", "SPEC-0002"),
        ("OUT-0002", "OUT-REFUND"),
        ("AC-PAY-001-02", "AC-PAY-001-07"),
        ("agent-reviewer", "agent-critic"),
    ],
)
def test_an_id_changes_in_every_record_and_name_and_nothing_else_does(root, old, new):
    append(record(root, "TASK-0003"), f"After {old}.\r\n")
    records = {path: data for path, data in files(root).items() if path.startswith(".agents/")}
    others = {path: data for path, data in files(root).items() if path not in records}
    succeeds(root, "rename", old, new)
    assert files(root) == others | renamed(records, {old: new})
    assert found(root) == []


def test_a_moved_file_keeps_its_mode(root):
    folder = record(root, "VAL-0001").parent
    write(folder, {"VAL-0001.replay.sh": "exit 0\n"})
    (folder / "VAL-0001.replay.sh").chmod(0o750)
    mode = (folder / "VAL-0001.replay.sh").stat().st_mode
    succeeds(root, "rename", "VAL-0001", "VAL-0100")
    assert (folder / "VAL-0100.replay.sh").stat().st_mode == mode


def test_a_requirement_takes_its_criteria_pins_sources_and_legacy_records_along(root):
    edit(record(root, "TASK-0001"), "[REQ-CART-001]", '["REQ-CART-001@1"]')
    append(root / "zaip-lint.toml", SOURCES)
    legacy = record(root, "TASK-0001").read_bytes()
    write(root, {"src/cart.py": b"# caf\xe9: AC-CART-001-02\r\n", ".agents/data/TASK-0001.md": legacy})
    before = files(root)
    done = succeeds(root, "rename", "REQ-CART-001", "REQ-BAG-007")
    assert files(root) == renamed(before, {"-CART-001": "-BAG-007"})
    assert "renamed AC-CART-001-02 to AC-BAG-007-02" in done.stdout
    assert found(root) == []


def test_a_dry_run_prints_a_patch_that_does_the_same(root):
    write(root, {f"{RECORDS}/validation/2026/03/VAL-0001/a shot.png": b"\0\xff"})
    append(record(root, "TASK-0001"), "[Shot](../../../validation/2026/03/VAL-0001/) of VAL-0001.junit.xml\n")
    before = files(root)
    patch = succeeds(root.parent, "rename", "VAL-0001", "VAL-0100", "--dry-run", "--root", root).stdout_bytes
    assert files(root) == before
    apply_patch(root, patch)
    patched = files(root)
    assert patched[f"{RECORDS}/validation/2026/03/VAL-0100/a shot.png"] == b"\0\xff"
    assert b"VAL-0001" not in patched[f"{RECORDS}/task/2026/03/TASK-0001.md"]
    succeeds(root, "rename", "VAL-0100", "VAL-0001")
    assert files(root) == before
    assert not (root / RECORDS / "validation/2026/03/VAL-0100").exists()


def test_names_of_things_that_stay_are_kept(root):
    write(root, {"reports/on TASK-0003": "TASK-0003 is fine\n"})
    edit(record(root, "EVD-0006"), "reports/checks.md:4", "reports/on TASK-0003#TASK-0003")
    edit(record(root, "VAL-0001"), '"cart::*"', '"cart::*", "TASK-0003::*"')
    append(record(root, "TASK-0001"), "TASK-00031, https://a.example/?q=TASK-0003, TASK-0003.png\n")
    kept = {id: record(root, id).read_bytes() for id in ("VAL-0001", "TASK-0001")}
    done = succeeds(root, "rename", "TASK-0003", "TASK-0030")
    assert kept == {id: record(root, id).read_bytes() for id in kept}
    assert "reports/on TASK-0003#TASK-0030" in record(root, "EVD-0006").read_text()
    assert "not records: reports/on TASK-0003" in done.stderr


def pin(root, evidence, path):
    digest = sha256((root / path).read_bytes()).hexdigest()
    text = record(root, evidence).read_text().partition("locator:")[0]
    record(root, evidence).write_text(f"{text}locator: {path}\nsha256: sha256:{digest}\n")


def test_a_hash_that_held_is_renewed_and_that_is_said(root):
    pin(root, "EVD-0006", REQUIREMENTS)
    pin(root, "EVD-0005", record(root, "EVD-0006").relative_to(root).as_posix())
    done = succeeds(root, "rename", "REQ-CART-002", "REQ-CART-003")
    assert f"renewed the sha256 by which EVD-0006 pins {REQUIREMENTS}" in done.stderr
    assert sha256((root / REQUIREMENTS).read_bytes()).hexdigest() in record(root, "EVD-0006").read_text()
    assert sha256(record(root, "EVD-0006").read_bytes()).hexdigest() in record(root, "EVD-0005").read_text()


def test_a_hash_that_did_not_hold_is_not_mended(root):
    pin(root, "EVD-0006", REQUIREMENTS)
    append(root / REQUIREMENTS, "More.\n")
    before = record(root, "EVD-0006").read_bytes()
    succeeds(root, "rename", "REQ-CART-002", "REQ-CART-003")
    assert record(root, "EVD-0006").read_bytes() == before


def test_a_pinned_file_that_only_mentions_the_id_is_left(root):
    append(root / REQUIREMENTS, "\nSee TASK-0003.\n")
    pin(root, "EVD-0006", REQUIREMENTS)
    done = succeeds(root, "rename", "TASK-0003", "TASK-0030")
    assert "See TASK-0003." in (root / REQUIREMENTS).read_text()
    assert f"{REQUIREMENTS} still mentions the old ID" in done.stderr


def test_a_locked_rule_is_not_renamed(root):
    write(root, {".agents/rules/zaip/core.md": "Be brief.\n"})
    assert "framework lock" in refused(root, "rename", "core", "kernel")


def test_a_rule_that_is_named_by_its_file_moves_and_the_word_stays_in_prose(root):
    write(root, {".agents/rules/project/total.md": "A total is whole.\n"})
    edit(record(root, "LESSON-0001"), "RULE-MONEY", "total")
    before = files(root)
    succeeds(root, "rename", "total", "sums")
    assert files(root)[".agents/rules/project/sums.md"] == b"A total is whole.\n"
    assert files(root)[REQUIREMENTS] == before[REQUIREMENTS]
    assert "promotes: [sums]" in record(root, "LESSON-0001").read_text()


def test_one_of_two_definitions_is_renamed_alone(root):
    before = files(root)
    twin = f"{RECORDS}/decision/2026/04/DEC-HUMAN-0001.yaml"
    write(root, {twin: record(root, "DEC-HUMAN-0001").read_bytes()})
    assert "--in FILE" in refused(root, "rename", "DEC-HUMAN-0001", "DEC-HUMAN-0002")
    succeeds(root, "rename", "DEC-HUMAN-0001", "DEC-HUMAN-0002", "--in", twin)
    assert files(root).items() > before.items()
    assert found(root) == []


def test_one_of_two_requirements_takes_only_its_own_criteria(root):
    before = (root / REQUIREMENTS).read_bytes()
    append(root / REQUIREMENTS, "## REQ-PAY-002 Tips\n- AC-PAY-002-01 a\n- AC-PAY-002-02 b\n")
    succeeds(root, "rename", "REQ-PAY-002", "REQ-PAY-003", "--in", REQUIREMENTS)
    added = b"## REQ-PAY-003 Tips\n- AC-PAY-003-01 a\n- AC-PAY-003-02 b\n"
    assert (root / REQUIREMENTS).read_bytes() == before + added
    assert "REQ-PAY-002" in record(root, "TASK-0004").read_text()


def test_what_a_rename_breaks_is_told_and_what_was_broken_is_not(root):
    edit(record(root, "DEC-HUMAN-0001"), "SPEC-0001", "SPEC-0404")
    done = succeeds(root, "rename", "DEC-HUMAN-0001", "DEC-AI-0001")
    assert ("contract/inconsistent" in done.stderr, "SPEC-0404" in done.stderr) == (True, False)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("TASK-0001", "TASK-0002", "is taken"),
        ("TASK-0001", "TASK-0001", "its ID already"),
        ("TASK-0001", "TASK-0009", "is taken"),
        ("REQ-CART-002", "REQ-CART-009", "AC-CART-009-01 is taken"),
        ("TASK-0001", "CHG-0009", "no ID for a Task"),
        ("TASK-0001", "TASK-../../x", "no ID for a Task"),
        ("TASK-0001", "TASK-1: x", "no ID for a Task"),
        ("TASK-0001", "TASK-1.old", "would not be read"),
        ("VAL-0001", "VAL-0099", "is in the way"),
        ("VAL-0001", "VAL-0098", "git ignores"),
        ("AC-PAY-001-01", "AC-PAY-002-09", "must start with AC-PAY-001-"),
        ("TASK-001", "TASK-0100", "did you mean"),
        ("TASK-0009", "TASK-0100", "cannot be read"),
    ],
)
def test_refusals_change_nothing(root, old, new, why):
    append(root / REQUIREMENTS, "- AC-CART-009-01: astray\n")
    write(root, {f"{RECORDS}/task/2026/03/TASK-0009.yaml": "a: [", ".gitignore": "*0098*\n"})
    write(root, {f"{RECORDS}/validation/2026/03/val-0099.junit.xml": "mine"})
    assert why in refused(root, "rename", old, new)


def test_other_formats_are_refused(tmp_path):
    write(tmp_path, {".kiro/specs/cart/tasks.md": "- [ ] 7. Build it\n"})
    assert "only ZAIP IDs" in refused(tmp_path, "rename", "7", "8")
