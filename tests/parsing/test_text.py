import pytest

from tests.parsing.support import conflict, refusal, start
from zaip_lint.model.anchor import Span
from zaip_lint.parsing.text import conflict_marker, decode


def test_the_bom_goes_and_line_ends_stay():
    assert decode("\ufeffé\r\n".encode()) == "é\r\n"


@pytest.mark.parametrize("bom", [b"", b"\xef\xbb\xbf"])
def test_latin_1_is_named_at_its_first_byte(bom):
    problem = refusal(decode, bom + "a\r\né caf".encode() + b"\xe9\n")
    assert (problem.rule, problem.span) == ("syntax/invalid", Span(2, 6, 2, 7))
    assert "0xE9" in problem.message and "Latin-1" in problem.message


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["id: a\n", "id: é\n"])
def test_wide_encodings_are_named(encoding, text):
    problem = refusal(decode, text.encode(encoding))
    assert encoding[:6].upper() in problem.message
    assert problem.span.line == 1


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_conflict_is_reported_at_its_first_marker(end):
    assert conflict_marker(("a\n" + conflict("b", "c")).replace("\n", end)).span == Span(2, 1, 2, 8)


def test_a_half_resolved_conflict_is_still_one():
    assert start(conflict_marker("a\n" + ">" * 7 + " topic\n").span) == (2, 1)


@pytest.mark.parametrize("text", ["Title\n=======\n", "a <<<<<<< b", " <<<<<<< a", "<<<<<<<<", ">>>>>>>> a"])
def test_lookalikes_are_no_conflict(text):
    assert conflict_marker(text) is None
