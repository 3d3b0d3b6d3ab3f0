"""What every source of a repository has in common."""

import json
import os
import sys

import msgspec
import pytest

from tests.support import write
from zaip_lint.model.limits import MAX_FILE_BYTES
from zaip_lint.sources import blobs
from zaip_lint.sources.source import TooLargeError, UnreadableError


def test_lists_sorted_paths_and_gives_exact_bytes(root, every_source):
    files = {"z.md": b"z\r\n", "a/b.md": b"", "a-b/ção #1%.md": b"\0\xff\n\n", "-x": b"no end", "a.md": b"a"}
    write(root, files)
    source = every_source()
    assert list(source.paths) == sorted(files)
    assert {path: source.read(path) for path in source.paths} == files
    assert dict(source.read_many(source.paths)) == files


def test_ignored_files_are_neither_listed_nor_read(root, every_source):
    write(root, {".gitignore": "*.log\n", "a.log": "x"})
    source = every_source()
    assert list(source.paths) == [".gitignore"]
    for path in ("a.log", "../project/.gitignore", ".git/HEAD"):
        assert source.identity(path) is None
        with pytest.raises(UnreadableError, match="does not exist"):
            source.read(path)


def test_a_root_in_a_subfolder_sees_only_itself(root, every_source):
    write(root, {"apps/shop/a/b.md": "b", "apps/shop/empty": "", "apps/shopping.md": "x", "top.md": "x"})
    source = every_source(root / "apps/shop")
    assert dict(source.read_many(source.paths)) == {"a/b.md": b"b", "empty": b""}


def test_streams_and_reads_interleave(root, every_source):
    write(root, {"a": "1\n2\n", "b": "3\n4\n"})
    source = every_source()
    many = source.read_many(["a", "nothing", "b"])
    with source.open("a") as a, source.open("b") as b:
        assert (next(many), a.readline(), b.readline()) == (("a", b"1\n2\n"), b"1\n", b"3\n")
        assert (source.read("b"), a.read(), b.read()) == (b"3\n4\n", b"2\n", b"4\n")
    assert [str(content) for _, content in many] == ["does not exist", str(b"3\n4\n")]


def test_a_file_over_the_limit_is_refused_but_streams(root, every_source, monkeypatch):
    write(root, {"big": bytes(MAX_FILE_BYTES + 1), "small": "s"})
    source = every_source()
    with pytest.raises(TooLargeError, match="16,777,217 bytes, over the limit of 16 MiB"):
        source.read("big")
    assert source.read("small") == b"s"
    with source.open("big") as stream:
        assert len(stream.read()) == MAX_FILE_BYTES + 1
    monkeypatch.setattr(blobs, "_WORTH_SKIPPING", 0)
    (_, big), (_, small) = source.read_many(["big", "small"])
    assert (type(big), small) == (TooLargeError, b"s")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_odd_names_can_be_read_and_encoded(root, every_source):
    write(root, {os.fsdecode(b"d\xe9/caf\xe9.md"): "latin", 'a\n\t"b".md': "lines"})
    source = every_source()
    files = {path: source.read(path).decode() for path in source.paths}
    assert files == {"d\\xe9/caf\\xe9.md": "latin", 'a\n\t"b".md': "lines"}
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(files)) == files
    assert json.loads(json.dumps(files, ensure_ascii=False).encode()) == files
