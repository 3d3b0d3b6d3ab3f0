"""Whatever a client sends is read, or refused with a reason, however it is spaced and cut into pieces."""

import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zaip_lint.agents.clients import FIELD_TYPES, read_input
from zaip_lint.model.errors import LintError

TEXTS = st.sampled_from(["", "s-1", "}", '"}\n', "é😀", "aborted"])
VALUES = st.none() | st.booleans() | st.integers() | TEXTS | st.lists(TEXTS, max_size=2) | st.just({"a": {}})
PAYLOADS = st.dictionaries(st.sampled_from([*FIELD_TYPES, "other"]), VALUES, max_size=3)
PIECES = [b"{", b"}", b"[" * 5000, b'"', b'"cwd":', b"9" * 5000, b"\\ud800", b"\xff", b"\0", b"\n", b"NaN"]


class Pipe(BytesIO):
    def __init__(self, data, size):
        super().__init__(data)
        self.size = size

    def read(self, _):
        return super().read(self.size)


def read(data, size=1 << 16):
    try:
        return read_input(Pipe(data, size))
    except LintError as error:
        assert str(error).startswith("standard input is not the client's JSON")
        return None


@given(PAYLOADS, st.integers(1, 40), st.sampled_from(["utf-8", "utf-8-sig"]))
def test_a_payload_is_read_alike_however_it_is_sent(payload, size, encoding):
    expected = read(json.dumps(payload).encode())
    text = json.dumps(payload, indent=2, ensure_ascii=False) + "\n" * 20
    data = text.replace("\n", "\r\n").encode(encoding)
    assert read(data) == read(data, size) == expected


def test_blank_lines_may_follow():
    assert read(b'{"session_id": "s"}' + b"\r\n" * 20).session == "s"


@given(st.lists(st.sampled_from(PIECES), max_size=6))
def test_a_damaged_payload_is_refused_or_keeps_its_session(pieces):
    request = read(b'{"session_id": "s", "other": ' + b"".join(pieces) + b"}")
    assert request is None or request.session == "s"


@pytest.mark.parametrize(
    "payload", [{"cwd": 1}, {"loop_count": False}, {"stop_hook_active": 0}, {"workspace_roots": ["a", None]}]
)
def test_a_field_of_the_wrong_type_is_named(payload):
    [name] = payload
    with pytest.raises(LintError, match=f"`{name}` is of the wrong type"):
        read_input(BytesIO(json.dumps(payload).encode()))
    assert read(json.dumps({name: None}).encode()) == read(b"{}")
