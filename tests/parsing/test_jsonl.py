from io import BytesIO

import pytest

from tests.parsing.support import conflict, start
from zaip_lint.model.limits import MAX_FILE_BYTES
from zaip_lint.parsing.jsonl import iter_lines, parse_jsonl
from zaip_lint.parsing.problems import Problem


def read(data, prepare=None):
    """By line number, the value or the key of the problem."""
    results = parse_jsonl(BytesIO(data), prepare)
    return {number: each.key if isinstance(each, Problem) else each.value for number, each in results}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_blank_lines_line_ends_and_a_bom(end):
    text = '\ufeff1\n\n \t\n"a\u2028\x85b"\n2'.replace("\n", end)
    assert read(text.encode()) == {1: 1, 4: "a\u2028\x85b", 5: 2}


def test_a_cut_off_last_line_leaves_the_earlier_events():
    (_, event), (_, problem) = parse_jsonl(BytesIO(b'{"a": 1}\n{"a": "b'))
    assert (event.value, problem.rule, start(problem.span)) == ({"a": 1}, "syntax/invalid", (2, 7))


def test_each_broken_line_is_a_problem():
    assert read(b"{a\n1\n{\n") == {1: "json", 2: 1, 3: "json"}


@pytest.mark.parametrize("data", [b"[\n{},\n{}\n]", b'{\r\n  "a": 1\r\n}'])
def test_json_over_several_lines_is_one_problem(data):
    assert read(data) == {1: "jsonl"}


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf_16_is_one_problem(encoding):
    assert read('{"a": "上"}\r\n{}\r\n{}'.encode(encoding)) == {1: "encoding"}


def test_latin_1_is_one_problem():
    assert read(b'1\n"\xe9"\n"\xe9"\n2') == {1: 1, 2: "encoding", 4: 2}


def test_a_conflict_is_one_problem():
    assert read(conflict("1", "2").encode() * 2) == {1: "conflict", 2: 1, 4: 2, 7: 1, 9: 2}


def test_a_fence_around_the_file_is_one_fault():
    assert list(read(b"```jsonl\n7\n```\n")) == [1, 2]


def test_prepare_comes_before_parsing():
    assert read(b"\nx\n", lambda line, number: f'"{line}{number}"') == {2: "x2"}


def test_a_line_over_the_limit_is_skipped_whole():
    fits = b"1".ljust(MAX_FILE_BYTES)
    assert read(fits + b"\r\n" + fits + b" 2\n3") == {1: 1, 2: "line", 3: 3}


def test_lines_are_streamed_and_the_stream_stays_open():
    stream = BytesIO(b"{}\n" * 1_000_000)
    lines = iter_lines(stream)
    assert next(lines) == (1, b"{}")
    lines.close()
    assert stream.tell() < 1_000_000
