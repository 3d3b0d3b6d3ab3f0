"""Real hooks, which see the variables that git sets for them."""

import json
import shlex
import sys

import pytest

from tests.support import commit, git, write

REPORT = """
import json, pathlib, sys
from zaip_lint.sources.git import Repository
from zaip_lint.sources.objects import GitIndex
def staged(folder):
    index = GitIndex(Repository.require(pathlib.Path(folder), "the hook"))
    return {path: index.read(path).decode() for path in index.paths}
pathlib.Path(sys.argv[1]).write_text(json.dumps([staged(folder) for folder in sys.argv[2:]]))
"""


@pytest.mark.parametrize("place", ["main", "worktree", "named"])
@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], {"a": "staged", "b": "old"}),
        (["-a"], {"a": "new", "b": "new"}),
        (["shop/b"], {"a": "old", "b": "new"}),
    ],
)
def test_a_hook_sees_what_will_be_committed(root, tmp_path, place, arguments, expected):
    commit(write(root, {"shop/a": "old", "shop/b": "old"}))
    other = write(tmp_path / "other", {"c": "theirs"})
    commit(other)
    report = tmp_path / "report.json"
    command = shlex.join([sys.executable, "-c", REPORT, str(report)])
    script = f"#!/bin/sh -e\n{command} shop ../other\nmv ../report.json ../top.json\n"
    # When given a working tree, git names it ".", so such a hook cannot change folder.
    script += f"{command} shop ../other" if place == "named" else f"cd shop\n{command} . ../../other"
    write(root, {".git/hooks/pre-commit": script})
    (root / ".git/hooks/pre-commit").chmod(0o755)
    options = []
    if place == "worktree":
        git(root, "worktree", "add", "-q", "../linked")
        root = tmp_path / "linked"
    elif place == "named":
        (root / ".git").rename(tmp_path / "store")
        options = [f"--git-dir={tmp_path / 'store'}", f"--work-tree={root}"]
    git(write(root, {"shop/a": "staged"}), *options, "add", "shop/a")
    git(write(root, {"shop/a": "new", "shop/b": "new"}), *options, "commit", "-qm", "change", *arguments)
    assert json.loads((tmp_path / "top.json").read_bytes()) == [expected, {"c": "theirs"}]
    assert json.loads(report.read_bytes()) == [expected, {"c": "theirs"}]


def test_an_index_elsewhere_belongs_to_the_current_repository(root, tmp_path, opened, monkeypatch):
    commit(write(root, {"a": "", "b": ""}))
    commit(write(tmp_path / "other", {"c": ""}))
    monkeypatch.chdir(root)
    monkeypatch.setenv("GIT_INDEX_FILE", str(tmp_path / "scratch-index"))
    git(root, "add", "b")
    assert list(opened("index", root).paths) == ["b"]
    assert list(opened("index", tmp_path / "other").paths) == ["c"]
