import pytest

from tests.parsing.support import conflict, refusal, start, under
from zaip_lint.model.anchor import Span
from zaip_lint.parsing.json import parse_json, parse_json_line


@pytest.mark.parametrize(
    "typed", ["1", "-0", "1.10", "12e4567", "1E2", "9" * 30, pytest.param("9" * 5000, id="huge")]
)
def test_str_gives_the_text_as_typed(typed):
    assert str(parse_json(f"[{typed}]").value[0]) == typed


def test_places():
    text = '{\r\n "é😀\u2028\\"]": 1, "ids": ["A", {"\\u0061": null}]\r\n}'
    document = parse_json(text)
    assert document.span(("ids", 0)) == Span(2, 24, 2, 25)
    assert under(text, document.span(("ids",), on_key=True)) == "ids"
    assert under(text, document.span(("ids", 1, "a"))) == "null"
    assert under(text, document.span(("absent",))) == "{"
    assert under(text, document.shape(("ids", 0)).span) == '"A"'


def test_a_duplicate_key():
    document = parse_json('{"a": 1,\n "a": 2, "b": {"a": 3}}')
    (problem,) = document.problems
    assert (problem.rule, problem.span) == ("syntax/duplicate-key", Span(2, 3, 2, 4))
    assert problem.related[0][0] == Span(1, 3, 1, 4)
    assert document.value == {"a": 1, "b": {"a": 3}}


@pytest.mark.parametrize("text", ['{"a": ":", "a": ":"}', '[{"a": 1, "a": "\\u003a"}]', '{"a" :1, "a":1}'])
def test_no_duplicate_is_missed(text):
    assert len(parse_json(text).problems) == 1


def test_lone_surrogates_are_replaced():
    assert parse_json(r'{"\udc00": "\ud83d\ude00\ud83d \\ud83d"}').value == {"\ufffd": "😀\ufffd \\ud83d"}


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("\n", (1, 1), "empty"),
        ('{"a": 1,\n}', (1, 8), "comma after"),
        ("```json\n{}\n```", (1, 1), "code fence"),
        ("[1, ]", (1, 3), "comma after"),
        ("{'a': 1}", (1, 2), "double quotes"),
        ('{\n// why\n"a": 1}', (2, 1), "comments"),
        ('{"NaN": NaN}', (1, 9), "`NaN`"),
        ('{"a": [1\n', (1, 9), "ends before"),
        ('{"a": "b', (1, 7), "never closed"),
        ('{"a": "b\n', (1, 7), "never closed"),
        ('"a\nb"', (1, 3), "line break"),
        ("{}\n{}", (2, 1), "more follows"),
        ("{\n" + conflict('"a": 1', '"a": 2') + "}", (2, 1), "merge conflict"),
    ],
)
def test_faults_in_plain_words(text, place, words):
    problem = refusal(parse_json, text)
    assert (problem.rule, start(problem.span)) == ("syntax/invalid", place)
    assert words in problem.message


@pytest.mark.parametrize("depth", [101, 10_000, 1_000_000])
def test_deep_nesting_is_refused(depth):
    problem = refusal(parse_json, "[" * depth + "]" * depth)
    assert (problem.rule, start(problem.span)) == ("syntax/limit", (1, 101))


def test_nesting_at_the_limit_is_read():
    assert parse_json("[" * 100 + "1" + "]" * 100).shape((0,) * 100).style == "plain"


def test_a_line_has_its_own_number():
    document = parse_json_line(b'{"a": 1, "a": 2}', 7)
    assert document.span(("a",)) == Span(7, 7, 7, 8)
    assert (document.problems[0].span.line, document.problems[0].related[0][0].line) == (7, 7)
    assert start(refusal(parse_json_line, '{"a": x}', 7).span) == (7, 7)
    assert start(refusal(parse_json_line, b'"\xe9"', 7).span) == (7, 2)
