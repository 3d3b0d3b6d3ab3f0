import shutil

import pytest

from tests.support import commit, write
from zaip_lint.sources import links
from zaip_lint.sources.source import UnreadableError


def link(root, targets):
    for path, target in targets.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).symlink_to(target)


def test_links_within_the_root_are_followed(root, every_source):
    write(root, {"real/deep/a.md": "a", "real/b.md": "b", "real0": "beside", "real.md": "beside"})
    targets = {
        "file": "real/b.md",
        "chain": "./file",
        "x/folder": "../real/deep/",
        "through": "x/folder/../b.md",
        "absolute": root / "real/b.md",
        "back": "../project/real/b.md",
        "real/deep/inner": "../b.md",
        "whole": "real",
    }
    link(root, targets)
    source = every_source()
    linked = {path: source.read(path) for path in source.paths if source.real_path(path) != path}
    to_b = "file chain through absolute back real/deep/inner x/folder/inner whole/b.md whole/deep/inner"
    assert linked == dict.fromkeys(to_b.split(), b"b") | {"x/folder/a.md": b"a", "whole/deep/a.md": b"a"}
    assert list(source.paths) == sorted(source.paths)
    assert source.unfollowed == {}


def test_other_links_are_listed_and_refused(root, every_source):
    write(root, {"../outside.md": "private", ".gitignore": "secret\n", "secret": "private"})
    faults = {
        "out": ("../outside.md", "leaves the root"),
        "out-folder": (root.parent, "leaves the root"),
        "via": ("out-folder/outside.md", "leaves the root"),
        "self": ("self", "loops"),
        "a/up": ("..", "loops"),
        "b/here": (".", "loops"),
        "gone": ("nothing", "missing"),
        "ignored": ("secret", "git ignores"),
        "settings": (".git/config", "git ignores"),
    }
    link(root, {path: target for path, (target, _) in faults.items()})
    source = every_source()
    assert set(source.unfollowed) == set(faults) == set(source.paths) - {".gitignore"}
    for path, (_, reason) in faults.items():
        assert source.identity(path) is None
        for reader in (source.read, source.open):
            with pytest.raises(UnreadableError, match=reason):
                reader(path)


def test_folders_that_link_to_each_other_end(root, every_source):
    write(root, {"a/1": "", "b/2": ""})
    link(root, {"a/to-b": "../b", "b/to-a": "../a"})
    source = every_source()
    assert set(source.unfollowed) == {"a/to-b/to-a", "b/to-a/to-b"}
    assert set(source.paths) - set(source.unfollowed) == {"a/1", "a/to-b/2", "b/2", "b/to-a/1"}


def test_links_that_multiply_are_bounded(root, opened, monkeypatch):
    monkeypatch.setattr(links, "MAX_LINKED_PATHS", 500)
    write(root, {"30/file": ""})
    link(root, {f"{level}/{name}": f"../{level + 1}" for level in range(30) for name in "ab"})
    source = opened("walk", root)
    assert len(source.paths) < 600
    assert any("past the limit" in reason for reason in source.unfollowed.values())


def test_a_link_out_of_a_subfolder_leaves_the_root(root, every_source):
    write(root, {"other/a.md": "a"})
    link(root, {"shop/a.md": "../other/a.md"})
    assert every_source(root / "shop").unfollowed == {"a.md": "is a symbolic link that leaves the root"}


def test_a_tracked_folder_replaced_with_a_link_is_not_entered(root, opened):
    commit(write(root, {"docs/deep/a.md": "a", "../elsewhere/deep/a.md": "private"}))
    shutil.rmtree(root / "docs")
    link(root, {"docs": "../elsewhere"})
    source = opened("disk", root)
    assert list(source.paths) == list(source.unfollowed) == ["docs"]
