"""Whatever the text: no exception but ParseError, every span inside it, and no matter how it was saved."""

import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.parsing.support import under
from zaip_lint.model.anchor import Span
from zaip_lint.model.lines import LineTable
from zaip_lint.parsing.comments import comments
from zaip_lint.parsing.frontmatter import find_frontmatter
from zaip_lint.parsing.json import parse_json
from zaip_lint.parsing.jsonl import parse_jsonl
from zaip_lint.parsing.locate import Locator
from zaip_lint.parsing.markdown import parse_markdown, unclosed_fence
from zaip_lint.parsing.problems import ParseError, Problem
from zaip_lint.parsing.text import decode
from zaip_lint.parsing.yaml import parse_yaml

COMMON = [*"\n\n\n \t\\\"'[]{},:#-a1é😀\u2028\x85\x0c", "  ", "\n  ", "---\n", "<" * 7 + " x\n"]
YAML = [*"?|>!%", "a: ", "\nb: ", "- ", "? ", "&x ", "*x ", "<<: ", "!!str ", "[a:b]", "\\ud800", "...\n"]
JSON = ['"a"', '"a":', '{"a":', "null", "NaN", "1.0", "\\ud800", '{"a":1,"a":[]}']
MARKDOWN = [*"`|>*=", "# ", "- ", "1. ", "```", "~~~", "<!--", "-->", "    ", "a|b\n-|-\n", "\n\n"]
TOML = [*"=.", "a = ", "[a]\n", "[[a]]\n", '"""', "//", "/*"]


def paths(value, keys=()):
    yield keys, value
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths(part, (*keys, key))


def of_problem(problem):
    return [problem.message, problem.key, problem.span, *(span for span, _ in problem.related)]


def of_document(document):
    seen = [fact for problem in document.problems for fact in of_problem(problem)]
    for keys, value in paths(document.value):
        shape = document.shape(keys)
        seen += [str(value).encode(), document.span(keys), document.span(keys, True), shape and shape.span]
    return seen


def of_yaml(text):
    return of_document(parse_yaml(text))


def of_json(text):
    return of_document(parse_json(text))


def of_jsonl(text):
    results = [result for _, result in parse_jsonl(BytesIO(text.encode()))]
    return [fact for each in results for fact in (of_problem if type(each) is Problem else of_document)(each)]


def of_markdown(text):
    frontmatter = find_frontmatter(text)
    body = frontmatter.body if frontmatter else 0
    markdown = parse_markdown(text, body)
    assert unclosed_fence(text, body) == next(iter(markdown.problems), None)
    for table in (markdown.visible, markdown.prose):
        assert all(shown in (typed, " ") for shown, typed in zip(table.text, text, strict=True))
        assert len(table) == len(markdown.lines)
    cells = [cell for table in markdown.tables for row in (table.header, *table.rows) for cell in row]
    parts = [*markdown.headings, *markdown.items, *cells]
    assert all(under(markdown.visible.text, part.span) == part.text for part in parts)
    return [*parts, *markdown.paragraphs, *(part.span for part in [*parts, *markdown.problems])]


def of_any_file(text):
    seen = []
    for path in ("a.yaml", "a.md", "a.toml", "a.json"):
        seen += [fact for each in comments(path, text) for fact in (each, each.span)]
        seen += [Locator(path, text).span(keys) for keys in [(), ("a",), ("a", 0), ("a", "a")]]
    return seen


def observe(read, data):
    text = decode(data)
    try:
        seen = read(text)
    except ParseError as error:
        seen = of_problem(error.problem)
    lines = LineTable(text)
    for span in (fact for fact in seen if isinstance(fact, Span)):
        assert (1, 1) <= (span.line, span.column) <= (span.end_line, span.end_column)
        for line, column in ((span.line, span.column), (span.end_line, span.end_column)):
            assert line <= len(lines) and 1 <= column <= len(lines.line(line)) + 1
    return seen


READERS = [
    (of_yaml, YAML),
    (of_json, JSON),
    (of_jsonl, JSON),
    (of_markdown, MARKDOWN),
    (of_any_file, YAML + MARKDOWN + TOML),
]


@pytest.mark.parametrize(("read", "pieces"), READERS)
@given(data=st.data())
def test_any_text(read, pieces, data):
    text = "".join(data.draw(st.lists(st.sampled_from(COMMON + pieces * 2), max_size=20)))
    assert observe(read, text.encode()) == observe(read, ("\ufeff" + text.replace("\n", "\r\n")).encode())


@given(st.binary(max_size=20))
def test_any_bytes(data):
    try:
        assert decode(data).encode() == data.removeprefix(b"\xef\xbb\xbf")
    except ParseError as error:
        assert error.problem.key == "encoding"


WORDS = st.text('ab é😀\u2028\x85"\\\n#:?[,', max_size=6)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(WORDS, parts, max_size=3),
    max_leaves=8,
)


@pytest.mark.parametrize("parse", [parse_json, parse_yaml])
@given(VALUES, st.booleans(), st.sampled_from([None, 2]))
def test_every_value_is_where_its_shape_says(parse, value, escaped, indent):
    text = json.dumps(value, ensure_ascii=escaped, indent=indent)
    document = parse(text)
    assert document.value == value
    for keys, part in paths(value):
        assert json.loads(under(text, document.shape(keys).span)) == part
