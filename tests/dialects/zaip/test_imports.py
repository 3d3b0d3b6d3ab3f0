"""What reads a record is imported only by a run that has one to read."""

import subprocess
import sys

from tests.support import edit, record, shop

FOR_READING = {"zaip_lint.dialects.zaip.readers", "ruamel.yaml", "jsonschema_rs"}


def imported_by_check(root):
    command = [sys.executable, "-X", "importtime", "-m", "zaip_lint", "check"]
    done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=True)
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_only_a_changed_record_brings_in_the_readers(tmp_path, monkeypatch):
    monkeypatch.setenv("ZAIP_LINT_CACHE_DIR", str(tmp_path / "cache"))
    root = shop(tmp_path / "shop")
    imported_by_check(root)
    assert not FOR_READING & imported_by_check(root)
    edit(record(root, "TASK-0003"), "One line of text", "A line of text")
    assert imported_by_check(root) >= FOR_READING
