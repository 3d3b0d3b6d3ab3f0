"""`design.md`: properties, `Validates` lines and tables. What they cite must exist, but is not covered."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from msgspec.structs import replace

from zaip_lint.api import File, Markdown, Node, Span
from zaip_lint.dialects.checklists.citations import Citation
from zaip_lint.dialects.checklists.folders import folder_of, markdown_of
from zaip_lint.dialects.checklists.items import title_of
from zaip_lint.dialects.kiro.labels import VALIDATES
from zaip_lint.dialects.kiro.numbers import WORD, canonical, cited
from zaip_lint.dialects.kiro.properties import STATEMENT, stated_properties
from zaip_lint.dialects.kiro.records import (
    DOCUMENT,
    PROPERTIES,
    PROPERTY,
    KiroFile,
    KiroProperty,
)

# At the start of a line, or after a mark. To begin with one of three characters makes the search quick.
_VALIDATES = re.compile(
    rf"[\n_*](?:(?<=\n)[-+> \t]*+[_*]*+)?{VALIDATES}[_*]*+[ :：_*]*+"
    rf"(?:{WORD}[_*:： ]*+|(?=\d+\.\d+(?:[,_*]|\s*$)))(?P<text>[^_*\r\n]*+)",
    re.IGNORECASE | re.MULTILINE,
)
_TITLE = re.compile(
    rf"(?:対応|関連)?{WORD}\s*(?:ids?|#|no\.?|coverage|covered|番号|カバー範囲)?", re.IGNORECASE
)
_LEADING = re.compile(
    rf"(?:{WORD}|R(?=\d)|<br ?/?>|[\d\s.,、，/*_~〜–—-]|(?<=\d)[a-z]\b|\([^()]*\))++", re.IGNORECASE
)
# `4.1 Export` is a criterion with its summary; `1.5 seconds` and `2.5 GB` are amounts.
_SUMMARY = re.compile(r"[:：]|[A-Z][a-z]{2}|[^\x00-\x7f]{3}")


def read(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    prose = markdown.prose
    properties, owners = _properties(file, markdown)
    starts = sorted(owners)
    cites: dict[str, list[Citation]] = {id: [] for id in ("", *properties)}
    for found in _VALIDATES.finditer("\n" + prose.text):
        start, end = found.start("text") - 1, found.end("text") - 1
        line, _ = prose.position(start)
        owner = owners[starts[bisect_right(starts, line) - 1]]
        cites[owner] += cited(file.path, prose, start, end)
    cites[""] += (citation for span in _cells(markdown) for citation in _in_cell(file, markdown, span))
    yield KiroFile(
        kind=DOCUMENT,
        anchor=file.anchor,
        scope=folder_of(file.path),
        cites=tuple(cites[""]),
        properties=stated_properties(file.lines),
    )
    for id, node in properties.items():
        yield replace(node, cites=tuple(cites[id]))


def _properties(file: File, markdown: Markdown) -> tuple[dict[str, KiroProperty], dict[int, str]]:
    """Each property where it is first stated; and by line, which property's text begins there, if any."""
    properties: dict[str, KiroProperty] = {}
    levels = {heading.line: heading.level for heading in markdown.headings}
    owners = {0: ""}
    ending_level = 0  # A heading of this level or higher ends the property.
    for number, found in enumerate(map(STATEMENT.match, markdown.prose), 1):
        if found:
            id = owners[number] = canonical(found["id"])
            ending_level = levels.get(number, 6)
            node = KiroProperty(
                kind=PROPERTY,
                id=id,
                anchor=file.span(number, found.start("id") + 1, len(found["id"])),
                scope=folder_of(file.path),
                namespace=PROPERTIES,
                title=title_of(markdown.visible.line(number)[found.end("id") :]),
            )
            properties.setdefault(id, node)
        elif number in levels and levels[number] <= ending_level:
            owners[number] = ""
    return properties, owners


def _cells(markdown: Markdown) -> Iterator[Span]:
    for table in markdown.tables:
        columns = [index for index, cell in enumerate(table.header) if _is_title(cell.text)]
        for row in table.rows:
            yield from (row[index].span for index in columns)
            if not columns and _is_title(row[0].text):
                yield from (cell.span for cell in row[1:])


def _is_title(text: str) -> bool:
    return _TITLE.fullmatch(text.strip("*_: ")) is not None


def _in_cell(file: File, markdown: Markdown, span: Span) -> Iterator[Citation]:
    """The numbers that a cell begins with. Many a `Requirement` column holds prose instead."""
    prose = markdown.prose
    start, end = prose.offset(span.line, span.column), prose.offset(span.line, span.end_column)
    if leading := _LEADING.match(prose.text, start, end):
        is_list = leading.end() == end
        has_summary = _SUMMARY.match(prose.text, leading.end(), end)
        for citation in cited(file.path, prose, start, leading.end()):
            if is_list or has_summary:
                yield citation if is_list or "." in citation.id else replace(citation, firm=False)
