"""`design.md`: `Validates` lines and traceability tables. They must resolve, but give no coverage."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from zaip_lint.api import File, Markdown, Node, Span
from zaip_lint.dialects.checklists.citations import Citation
from zaip_lint.dialects.checklists.documents import markdown_of
from zaip_lint.dialects.checklists.folders import folder_of
from zaip_lint.dialects.kiro.labels import VALIDATES
from zaip_lint.dialects.kiro.numbers import WORD, cited
from zaip_lint.dialects.kiro.records import DOCUMENT, KiroFile

_VALIDATES = re.compile(
    rf"(?:^[-+> \t]*+[_*]*+|[_*]){VALIDATES}[_*]*+[ :：_*]*+(?:{WORD}[_*:： ]*+|(?=\d+\.\d+(?:[,_*]|\s*$)))"
    r"(?P<text>[^_*\r\n]*+)",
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
    cites = [
        c for found in _VALIDATES.finditer(prose.text) for c in cited(file.path, prose, *found.span("text"))
    ]
    cites += (citation for span in _cells(markdown) for citation in _in_cell(file, markdown, span))
    yield KiroFile(kind=DOCUMENT, anchor=file.anchor, scope=folder_of(file.path), cites=tuple(cites))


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
