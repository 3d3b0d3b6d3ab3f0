import shlex

import pytest

from tests.support import commit, git, write
from zaip_lint.model.errors import LintError
from zaip_lint.sources.git import Repository


def test_finds_the_repository_from_a_subfolder(root):
    repository = Repository.find(write(root, {"apps/café/a": ""}) / "apps/café")
    assert (repository.top, repository.prefix, repository.head()) == (root, "apps/café/", None)
    assert Repository.find(root).prefix == ""
    assert commit(root) == repository.head()
    paths = ["apps/café/a", "apps/cafés", "top"]
    assert [repository.from_root(path) for path in paths] == ["a", "../cafés", "../../top"]


def test_no_repository(tmp_path):
    assert Repository.find(tmp_path) is None
    with pytest.raises(LintError, match=r"--staged needs a git repository, and .* is not in one"):
        Repository.require(tmp_path, "--staged")


def test_no_git_program(root, monkeypatch):
    monkeypatch.setenv("PATH", str(root))
    assert Repository.find(root) is None
    with pytest.raises(LintError, match="install it"):
        Repository.require(root, "--staged")


def test_a_refused_repository_says_why(root, monkeypatch):
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    with pytest.raises(LintError, match=r"dubious ownership.*safe\.directory"):
        Repository.require(root, "--base")


def test_revisions_resolve_to_commits(root):
    first, second = commit(root, "first"), commit(root, "second")
    git(root, "tag", "-am", "one", "v1", first)
    names = ["v1", "HEAD~1", first[:7], ":/first", "main"]
    assert [Repository.find(root).resolve(name) for name in names] == [first] * 4 + [second]


@pytest.mark.parametrize(
    "rev",
    [
        "--output=x",
        "-h",
        "",
        "nope",
        "HEAD~9",
        "HEAD:a",
        "HEAD..HEAD",
        "^HEAD",
        "HEAD\nHEAD",
        "@{u}",
        "HEAD@{9}",
    ],
)
def test_bad_revisions(root, rev):
    commit(write(root, {"a": ""}))
    with pytest.raises(LintError, match="bad revision"):
        Repository.find(root).merge_base(rev)


def test_unrelated_histories_have_no_merge_base(root):
    commit(root, "one")
    git(root, "switch", "-q", "--orphan", "other")
    commit(root, "two")
    with pytest.raises(LintError, match="no commit in common"):
        Repository.find(root).merge_base("main")


@pytest.mark.parametrize(
    ("options", "base"),
    [
        (["--depth=1"], "origin/main"),
        (["--depth=1", "--no-single-branch"], "origin/main"),
        (["--single-branch"], "origin/main"),
        (["--depth=1"], "HEAD~1"),
        (["--depth=1"], None),
    ],
)
def test_the_fetch_command_cures_a_missing_base(root, tmp_path, options, base):
    fork = commit(root, "fork")
    commit(root, "on main")
    git(root, "switch", "-qc", "work", fork)
    commit(root, "on work")
    git(tmp_path, "clone", "-q", *options, root.as_uri(), "clone")
    with pytest.raises(LintError, match="git fetch") as refusal:
        Repository.find(tmp_path / "clone").merge_base(base or fork)
    git(tmp_path / "clone", *shlex.split(str(refusal.value).split("`")[1])[1:])
    assert Repository.find(tmp_path / "clone").merge_base(base or fork) == fork


def test_a_remote_branch_named_without_its_remote_is_suggested(root, tmp_path):
    commit(root)
    git(root, "switch", "-qc", "work")
    git(tmp_path, "clone", "-q", str(root), "clone")
    with pytest.raises(LintError, match="did you mean origin/main"):
        Repository.find(tmp_path / "clone").resolve("main")
