import os

import pytest

from tests.support import commit, git, write
from zaip_lint.sources.commits import Commits
from zaip_lint.sources.git import Repository
from zaip_lint.sources.memory import MemorySource, Overlay


def commits(folder):
    return Commits(Repository.find(folder))


def add(root, name):
    return commit(write(root, {name: name}))


def merge(root, branch):
    git(root, "merge", "-q", "--no-ff", "-m", "merge", branch)
    return git(root, "rev-parse", "HEAD")


def test_only_prefixes_of_commits_are_known(root):
    head = add(root, "a")
    git(root, "branch", "deadbeef")
    others = [
        "deadbeef",
        "main",
        head[:6],
        "0" * 40,
        git(root, "rev-parse", "HEAD:a"),
        f"{head}\n",
        "--all",
        "",
    ]
    good = [head, head[:7], head[:12].upper()]
    assert commits(root).known(others + good) == dict.fromkeys(good, head)


def test_ranges_hold_what_their_commits_touch(root):
    base = add(root, "shop/old")
    middle = commit(write(root, {"shop/old": None, "shop/moved": "shop/old", "lib/x": ""}))
    commit(root, "empty")
    final = commit(write(root, {"lib/x": None, base: "a file named like a commit"}))
    ranges = [(base[:8], middle), (base, final), (final, final), (final, base), (base, "1234567")]
    assert commits(root / "shop").changed_in(ranges) == {
        (base[:8], middle): {"old", "moved", "../lib/x"},
        (base, final): {"old", "moved", "../lib/x", f"../{base}"},
        (final, final): set(),
        (final, base): set(),
    }


def test_what_main_brings_in_is_not_the_works_own(root):
    base = add(root, "start")
    main = add(root, "theirs")
    git(root, "switch", "-qc", "side", base)
    add(root, "aside")
    git(root, "switch", "-qc", "work", base)
    add(root, "ours")
    merge(root, "main")
    merge(root, "side")
    pair = (base, add(root, "later"))
    assert commits(root).changed_in([pair]) == {pair: {"ours", "later"}}
    assert commits(root).changed_in([pair], mainline=main) == {pair: {"ours", "later", "aside"}}


def test_a_final_merge_leads_back_to_the_base(root):
    add(root, "start")
    git(root, "switch", "-qc", "work")
    base = add(root, "plan")
    add(root, "ours")
    git(root, "switch", "-q", "main")
    add(root, "theirs")
    pair = (base, merge(root, "work"))
    assert commits(root).changed_in([pair]) == {pair: {"ours"}}


def test_a_range_cut_by_a_shallow_clone_is_left_out(root, tmp_path):
    base = add(root, "start")
    git(root, "branch", "old")
    _, oldest, final = (add(root, name) for name in "abc")
    git(tmp_path, "clone", "-q", "--depth=2", "--no-single-branch", root.as_uri(), "clone")
    clone = commits(tmp_path / "clone")
    assert clone.known([base])
    assert clone.changed_in([(base, final), (oldest, final)]) == {(oldest, final): {"c"}}


def test_processes_do_not_grow_with_commits(root, opened, processes):
    ids = [add(root, str(number)) for number in range(8)]
    source = opened("disk", root)
    counts = []
    for some in (ids[:2], ids):
        processes.clear()
        history = commits(root)
        ranges = [(ids[0], final) for final in some]
        assert [len(paths) for paths in history.changed_in(ranges).values()] == list(range(len(some)))
        assert [7 - len(paths) for paths in history.differing(some, source).values()] == list(
            range(len(some))
        )
        counts.append(len(processes))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("kind", "from_first", "from_second"),
    [
        ("revision", "a b", ""),
        ("index", "b ../staged", "a ../staged"),
        ("disk", "../staged new gone assumed", "a b ../staged new gone assumed"),
    ],
)
def test_differences_from_each_kind_of_source(root, opened, kind, from_first, from_second):
    shop = root / "shop"
    first = commit(write(root, {f"shop/{name}": "1" for name in ("a", "gone", "same", "assumed")}))
    write(shop, {"a": "2", "b": "2"})
    second = commit(root)
    git(write(shop, {"a": "1", "../staged": ""}), "add", "-A")
    git(shop, "update-index", "--assume-unchanged", "assumed")
    write(shop, {"b": None, "gone": None, "new": "", "same": "1", "assumed": "2"})
    expected = {first: set(from_first.split()), second: set(from_second.split())}
    for order in ([first, second], [second, "1234567", first]):
        assert commits(shop).differing(order, opened(kind, shop)) == expected


def test_line_end_conversion_is_no_difference(root, opened):
    first = commit(write(root, {"a": "1\n", "b": "1\n", "kept-crlf": "1\r\n"}))
    commit(write(root, {"b": "2\n"}))
    git(root, "config", "core.autocrlf", "true")
    write(root, {"a": "1\r\n", "b": "1\r\n"})
    os.utime(root / "kept-crlf", (1, 1))
    assert commits(root).differing([first], opened("disk", root)) == {first: set()}


def test_buffers_differ_only_when_edited(root, opened):
    head = commit(write(root, {"a": "1\n", "b": "1\n"}))
    source = Overlay(opened("disk", root), {"a": b"1\r\n", "b": b"2\n", "c": b""})
    assert commits(root).differing([head], source) == {head: {"b", "c"}}
    assert commits(root).differing([head], MemorySource({})) == {}
