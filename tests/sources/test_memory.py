import pytest

from tests.support import write
from zaip_lint.model.limits import MAX_FILE_BYTES
from zaip_lint.sources.memory import MemorySource, Overlay
from zaip_lint.sources.source import UnreadableError


def test_identity_follows_content():
    source = MemorySource({"c": b"2", "b": b"1", "a": b"1"})
    assert list(source.paths) == ["a", "b", "c"]
    assert source.identity("a") == source.identity("b") != source.identity("c")
    assert source.tracked() is None


@pytest.mark.parametrize(("path", "reason"), [("big", "16 MiB"), ("nothing", "does not exist")])
def test_refusals(path, reason):
    with pytest.raises(UnreadableError, match=reason):
        MemorySource({"big": bytes(MAX_FILE_BYTES + 1)}).read(path)


def test_buffers_replace_and_add_files():
    under = MemorySource({"a": b"saved", "c": b"saved"})
    source = Overlay(under, {"c": b"typed", "b": b"new"})
    assert list(source.read_many(source.paths)) == [("a", b"saved"), ("b", b"new"), ("c", b"typed")]
    assert source.open("c").read() == b"typed"
    assert [source.identity(path) == under.identity(path) for path in "ac"] == [True, False]
    assert list(under.paths) == ["a", "c"]


@pytest.mark.parametrize("edited", ["real", "link"])
def test_a_buffer_shows_through_links(root, opened, edited):
    write(root, {"real": "saved"})
    (root / "link").symlink_to("real")
    source = Overlay(opened("disk", root), {edited: b"typed"})
    assert dict(source.read_many(source.paths)) == {"link": b"typed", "real": b"typed"}
