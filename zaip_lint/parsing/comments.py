"""Finds the comments of a file, as well as can be done even when it does not parse."""

import re
from collections.abc import Iterator

from msgspec import Struct

from zaip_lint.model.anchor import Span
from zaip_lint.model.lines import LineTable
from zaip_lint.parsing.formats import format_of
from zaip_lint.parsing.frontmatter import Frontmatter, find_frontmatter
from zaip_lint.parsing.markdown import Markdown
from zaip_lint.parsing.problems import ParseError

# Where a comment starts and ends, and its text.
_Found = tuple[int, int, str]

_HTML = re.compile(r"<!--(.*?)(?:-->|\Z)", re.DOTALL)
_HASH = re.compile(r"(?<![^\s\ufeff])#([^\r\n]*)")
# Strings are matched only so that the search steps over them.
_IN_CODE = re.compile(
    r"""
    (?<!\\)"(?:[^"\\\r\n]|\\.)*+" | (?<![\w\\])'(?:[^'\\\r\n]|\\.)*+'
    | <!--([^\r\n]*?)(?:-->|(?![^\r\n]))
    | /\*++([^\r\n]*?)(?:\*/|(?![^\r\n]))
    | (?:(?<!:)//++|(?<!\S)(?:\#++|--++)(?=\s|zaip-lint:))([^\r\n]*)
    """,
    re.VERBOSE,
)


class Comment(Struct, frozen=True):
    """`text` has no comment marks, but `span` takes them in. One that is `alone` shares no line."""

    text: str
    span: Span
    alone: bool


def comments(path: str, text: str, frontmatter: Frontmatter | None = None) -> Iterator[Comment]:
    """With a `frontmatter` that its format has found, the file is Markdown whatever its name."""
    lines = LineTable(text)
    for start, end, content in _around(text, frontmatter) if frontmatter else _find(path, text):
        end = start + len(text[start:end].rstrip())
        span = lines.span(start, end)
        before = _is_blank(text, range(start - 1, lines.offset(span.line) - 1, -1))
        alone = before and _is_blank(text, range(end, lines.offset(span.end_line + 1)))
        yield Comment(content.strip().replace("\r\n", "\n"), span, alone)


def _is_blank(text: str, offsets: range) -> bool:
    return all(text[offset].isspace() for offset in offsets)


def _find(path: str, text: str) -> Iterator[_Found]:
    match format_of(path):
        case "yaml":
            yield from _in_yaml(text, 0, len(text))
        case "markdown":
            yield from _in_markdown(text)
        case "json" | "jsonl":
            return
        case _:
            for found in _IN_CODE.finditer(text):
                if found.lastindex:
                    yield *found.span(), found[found.lastindex]


def _in_yaml(text: str, start: int, end: int) -> Iterator[_Found]:
    from zaip_lint.parsing.yaml_literals import literal_ranges

    for literal_start, literal_end in [*literal_ranges(text, start, end), (end, end)]:
        for found in _HASH.finditer(text, start, literal_start):
            yield *found.span(), found[1]
        start = literal_end


def _in_markdown(text: str) -> Iterator[_Found]:
    try:
        frontmatter = find_frontmatter(text)
    except ParseError:
        # Nothing tells where the YAML was meant to end.
        yield from sorted([*_in_yaml(text, 0, len(text)), *_in_body(text, 0)])
        return
    yield from _around(text, frontmatter) if frontmatter else _in_body(text, 0)


def _around(text: str, frontmatter: Frontmatter) -> Iterator[_Found]:
    yield from _in_body(text[: frontmatter.start], 0)
    yield from _in_yaml(text, frontmatter.start, frontmatter.end)
    yield from _in_body(text, frontmatter.body)


def _in_body(text: str, start: int) -> Iterator[_Found]:
    if text.find("<!--", start) < 0:
        return
    try:
        ranges = Markdown(text, start).comment_ranges
    except ParseError:
        ranges = [found.span() for found in _HTML.finditer(text, start)]
    for begin, end in ranges:
        yield begin, end, text[begin:end].removesuffix("-->")[4:]
