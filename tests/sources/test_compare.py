import pytest

from tests.support import commit, write
from zaip_lint.sources.compare import changed_paths
from zaip_lint.sources.memory import MemorySource


@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        (b"a\nb\n", b"\xef\xbb\xbfa\r\nb\r\n", False),
        pytest.param(b"ab\n" * 99_999, b"ab\r\n" * 99_999, False, id="long"),
        pytest.param(b"ab\n" * 99_999, b"ab\n" * 100_000, True, id="longer"),
        (b"", b"\xef\xbb\xbf", False),
        (b"a\n", b"a \n", True),
        (b"\xff", b"\xfe", True),
    ],
)
def test_line_ends_and_a_bom_are_no_change(before, after, changed):
    assert bool(changed_paths(MemorySource({"a": before}), MemorySource({"a": after}), ["a"])) is changed


def test_only_edited_files_are_read(root, opened, monkeypatch):
    commit(write(root, dict.fromkeys(["same", "edited", "resaved", "gone", "unasked"], "1\n")))
    write(root, {"edited": "2\n", "resaved": "1\r\n", "gone": None, "new": "", "unasked": "2\n"})
    disk, revision = opened("disk", root), opened("revision", root)
    read, open_file = [], disk.open
    monkeypatch.setattr(disk, "open", lambda path: read.append(path) or open_file(path))
    among = ["same", "edited", "resaved", "gone", "new", "nowhere"]
    assert changed_paths(revision, disk, among) == {"edited", "gone", "new"}
    assert read == ["edited", "resaved"]
