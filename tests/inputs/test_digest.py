from hashlib import sha256
from io import BytesIO
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from zaip_lint.inputs.digest import Digest, digest, parse_sha256

BOM = b"\xef\xbb\xbf"


@given(st.lists(st.sampled_from([b"a", b"\r", b"\n", b"\r\n", BOM])).map(b"".join), st.integers(3, 9))
def test_where_the_chunks_end_makes_no_difference(data, chunk):
    clean = data.removeprefix(BOM).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    with patch("zaip_lint.inputs.digest._CHUNK", chunk):
        assert digest(BytesIO(data)) == Digest(sha256(data).hexdigest(), sha256(clean).hexdigest())


def test_text_matches_as_it_is_or_normalised():
    found = digest(BytesIO(BOM + b"a\r\n"))
    assert found.matches(sha256(BOM + b"a\r\n").hexdigest())
    assert found.matches("SHA256:" + sha256(b"a\n").hexdigest().upper())
    assert not found.matches(sha256(b"a").hexdigest())
    assert not found.matches("")


def test_a_binary_file_has_no_line_ends():
    assert not digest(BytesIO(b"a\r\n\0")).matches(sha256(b"a\n\0").hexdigest())


def test_only_64_hex_digits_are_a_sha256():
    assert parse_sha256("sha256:" + "A" * 64) == "a" * 64
    assert [parse_sha256(text) for text in ("a" * 63, "a" * 65, "g" * 64, "md5:" + "a" * 64)] == [None] * 4
