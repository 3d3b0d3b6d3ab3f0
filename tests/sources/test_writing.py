import errno
import os
import stat

import pytest

from tests.support import write
from zaip_lint.model.errors import LintError
from zaip_lint.sources.writing import apply_changes, write_atomically

BEFORE = {"a": b"old", "old/b": b"moved"}
CHANGES = {"old/b": None, "a": b"new", "new/deep/b": b"moved", "never-there": None}
posix = pytest.mark.skipif(os.name == "nt", reason="needs file modes and FIFOs")


def everything(root):
    return {
        path.relative_to(root).as_posix(): path.is_file() and path.read_bytes() for path in root.rglob("*")
    }


def fail(monkeypatch, name, calls, error=None):
    """Make those calls of an `os` function fail, counting from 1."""
    real, made = getattr(os, name), []

    def failing(*arguments, **options):
        made.append(arguments)
        if len(made) in calls:
            raise error or OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments, **options)

    monkeypatch.setattr(os, name, failing)


@posix
def test_replacing_keeps_the_mode_and_links(tmp_path):
    write(tmp_path, {"real": "old", "plain": ""})
    (tmp_path / "real").chmod(0o750)
    (tmp_path / "link").symlink_to("real")
    write_atomically(tmp_path / "link", b"new")
    write_atomically(tmp_path / "a/b", b"b")
    assert everything(tmp_path) == {"real": b"new", "link": b"new", "plain": b"", "a": False, "a/b": b"b"}
    assert stat.S_IMODE((tmp_path / "real").stat().st_mode) == 0o750
    assert (tmp_path / "a/b").stat().st_mode == (tmp_path / "plain").stat().st_mode


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(tmp_path / "pipe", b"report")
        assert reader.read() == b"report"


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("name", ["a", "new/a"])
def test_a_failed_write_leaves_no_trace(tmp_path, monkeypatch, step, name):
    write(tmp_path, {"a": "old"})
    fail(monkeypatch, step, {1})
    with pytest.raises(LintError, match=r"cannot write .*a: No space left"):
        write_atomically(tmp_path / name, b"new")
    assert everything(tmp_path) == {"a": b"old"}


def test_changes_write_move_and_delete(tmp_path):
    apply_changes(write(tmp_path, BEFORE), CHANGES)
    files = {path: content for path, content in everything(tmp_path).items() if content is not False}
    assert files == {"a": b"new", "new/deep/b": b"moved"}


@pytest.mark.parametrize("error", [None, KeyboardInterrupt()])
@pytest.mark.parametrize(
    ("step", "call"), [("fsync", 1), ("fsync", 2), ("replace", 1), ("replace", 2), ("unlink", 1)]
)
def test_a_failure_at_any_step_changes_nothing(tmp_path, monkeypatch, step, call, error):
    before = everything(write(tmp_path, BEFORE))
    fail(monkeypatch, step, {call}, error)
    with pytest.raises(KeyboardInterrupt if error else LintError):
        apply_changes(tmp_path, CHANGES)
    assert everything(tmp_path) == before


def test_a_failed_rollback_keeps_the_old_content(tmp_path, monkeypatch):
    write(tmp_path, BEFORE)
    fail(monkeypatch, "replace", {2, 3})
    with pytest.raises(LintError, match="copy it back from") as refusal:
        apply_changes(tmp_path, CHANGES)
    [backup] = tmp_path.glob(".*")
    assert backup.read_bytes() == b"old"
    assert str(backup) in str(refusal.value)


@pytest.mark.parametrize("data", [b"new", None])
@pytest.mark.parametrize(
    "name", ["../outside", "out/outside", ".git/config", "in/config", "x/.GIT/a", "x", "", "a\0"]
)
def test_paths_that_are_not_the_projects_files_are_refused(root, name, data):
    write(root, {"a": "old", "x/a": "", "../outside": "private"})
    (root / "out").symlink_to("..")
    (root / "in").symlink_to(".git")
    before = everything(root.parent)
    with pytest.raises(LintError, match="refusing to change"):
        apply_changes(root, {"a": b"new", name: data})
    assert everything(root.parent) == before


def test_a_link_out_of_the_root_can_be_deleted_but_not_written(root):
    write(root, {"../outside": "private"})
    (root / "link").symlink_to("../outside")
    with pytest.raises(LintError, match="leads outside"):
        apply_changes(root, {"link": b"new"})
    apply_changes(root, {"link": None})
    assert ((root / "link").is_symlink(), (root.parent / "outside").read_bytes()) == (False, b"private")


def test_two_names_of_one_file_must_agree(tmp_path):
    write(tmp_path, {"real/a": "old"})
    (tmp_path / "link").symlink_to("real")
    with pytest.raises(LintError, match="the same file"):
        apply_changes(tmp_path, {"real/a": b"new", "link/a": None})
    apply_changes(tmp_path, {"real/a": b"new", "link/a": b"new"})
    assert everything(tmp_path / "real") == {"a": b"new"}


def test_a_move_that_changes_only_letter_case_keeps_the_file(tmp_path):
    apply_changes(write(tmp_path, {"task.md": "t"}), {"task.md": None, "TASK.md": b"t"})
    assert everything(tmp_path) == {"TASK.md": b"t"}
