import os
import time

import pytest

from tests.support import commit, git, write
from zaip_lint.sources.source import UnreadableError


def test_lists_tracked_and_untracked_files_that_exist(root, opened):
    commit(write(root, {"kept": "", "gone": "", "now-a-folder": "", "forced.log": ""}))
    write(
        root, {".gitignore": "*.log\n", "gone": None, "now-a-folder": None, "now-a-folder/a": "", "a.log": ""}
    )
    commit(write(root / "nested", {"theirs": ""}))
    source = opened("disk", root)
    assert list(source.paths) == [".gitignore", "forced.log", "kept", "now-a-folder/a"]
    assert list(source.tracked()) == ["forced.log", "kept"]
    assert opened("walk", root).tracked() is None


@pytest.mark.parametrize(
    "ignores",
    [
        {".gitignore": "*.log\n!keep.log\n/top\nbuild/\n"},
        {".gitignore": "\ufeffbuild\r\n\r\n# top\r\n*.log  \r\n"},
        {".gitignore": "*.log\nbuild/\n!build/a\n", "sub/.gitignore": "!a.log\n/top\n"},
        {".gitignore": "build/*\n!build/a\n!\nbad\\\n[\n"},
        {".gitignore": "build/**\n!build/a\n"},
        {".gitignore": "*\n!*/\n!*.log\n"},
        {".gitignore": "/*\n!/sub\nsub/**/a\n"},
        {".gitignore": "*.log\n", "sub/.gitignore": "!deep\n"},
    ],
)
def test_the_walk_ignores_what_git_ignores(root, opened, ignores):
    names = "a.log keep.log top build/a build/b sub/a.log sub/top sub/build sub/deep/a sub/deep/b.log"
    write(root, dict.fromkeys(names.split(), "") | ignores)
    assert list(opened("walk", root).paths) == list(opened("disk", root).paths)


def test_the_walk_skips_node_modules(tmp_path, opened):
    write(tmp_path, {"a/node_modules/b": "", "a/c": ""})
    assert list(opened("walk", tmp_path).paths) == ["a/c"]


def test_a_root_that_is_ignored_whole_is_walked(root, opened):
    commit(write(root, {".gitignore": "vendor/\n", "vendor/shop/a.md": ""}))
    source = opened("disk", root / "vendor/shop")
    assert (list(source.paths), list(source.tracked())) == (["a.md"], [])


def test_identity_waits_out_the_clock_tick(root, opened, monkeypatch):
    source = opened("walk", write(root, {"a": "1"}))
    written = (root / "a").stat().st_ctime_ns
    monkeypatch.setattr(time, "time_ns", lambda: written + 5_000_000)
    assert source.identity("a") is None
    monkeypatch.setattr(time, "time_ns", lambda: written + 3_000_000_000)
    assert source.identity("a") == source.identity("a") is not None


@pytest.mark.skipif(os.name == "nt", reason="Windows gives no time of change")
def test_identity_sees_an_edit_that_keeps_size_and_time(root, opened, monkeypatch):
    source = opened("walk", write(root, {"a": "1"}))
    before = (root / "a").stat()
    monkeypatch.setattr(time, "time_ns", lambda: before.st_ctime_ns + 10**12)
    identity = source.identity("a")
    while (root / "a").stat().st_ctime_ns == before.st_ctime_ns:
        write(root, {"a": "2"})
        os.utime(root / "a", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert source.identity("a") not in (identity, None)


def test_only_files_that_git_found_unchanged_have_a_blob(root, opened):
    commit(write(root, dict.fromkeys(["clean", "edited", "assumed", "skipped"], "1")))
    git(root, "update-index", "--assume-unchanged", "assumed")
    git(root, "update-index", "--skip-worktree", "skipped")
    write(root, dict.fromkeys(["edited", "assumed", "skipped", "new", "intended"], "2"))
    git(root, "add", "-N", "intended")
    source = opened("disk", root)
    known = {path: source.blob_id(path) for path in source.paths if source.blob_id(path)}
    assert known == {"clean": git(root, "rev-parse", "HEAD:clean")}


@pytest.mark.skipif(os.name == "nt", reason="needs a FIFO")
@pytest.mark.parametrize("kind", ["walk", "disk"])
def test_a_fifo_is_refused_without_waiting(root, opened, kind):
    commit(write(root, {"a.md": ""}))
    write(root, {"a.md": None})
    os.mkfifo(root / "a.md")
    with pytest.raises(UnreadableError, match="not a regular file"):
        opened(kind, root).read("a.md")


def test_a_file_deleted_after_the_listing_is_unreadable(root, opened):
    source = opened("disk", write(root, {"a": ""}))
    write(root, {"a": None})
    assert source.identity("a") is None
    with pytest.raises(UnreadableError, match="cannot be read"):
        source.read("a")
