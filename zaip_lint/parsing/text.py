"""What every format shares: its encoding, and the marks that a merge leaves."""

import codecs
import re

from zaip_lint.model.anchor import Span
from zaip_lint.model.lines import LineTable
from zaip_lint.model.rule_name import RuleName
from zaip_lint.parsing.problems import ParseError, Problem

# `=======` proves nothing: it also underlines a Markdown heading.
_CONFLICT = r"(?<![^\r\n])(?:<{7}(?![^ \r\n])|>{7}(?= +[^\s>]))"
_WIDE_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
)


def decode(data: bytes) -> str:
    """UTF-8 without its BOM; line ends stay as they are."""
    try:
        text = data.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise _wrong_encoding(data, error.start) from None
    if "\0" in text:
        raise _wrong_encoding(data, len(data))
    return text


def _wrong_encoding(data: bytes, offset: int) -> ParseError:
    if (nul := data.find(0, 0, offset)) >= 0:
        offset = nul
        message = "the file is not UTF-8 text: it has a NUL byte, as UTF-16 and binary files do"
    else:
        message = (
            f"the file is not UTF-8: byte 0x{data[offset]:02X} suggests another encoding, such as Latin-1"
        )
    if wide := next((name for marks, name in _WIDE_MARKS if data.startswith(marks)), None):
        message = f"the file is encoded as {wide}, not UTF-8"
    before = data[:offset].decode("utf-8-sig")
    line, column = LineTable(before).position(len(before))
    span = Span(line, column, line, column + 1)
    return ParseError(
        Problem(RuleName.INVALID_SYNTAX, message, span, "save the file as UTF-8", key="encoding")
    )


def may_conflict(text: str) -> bool:
    # A search for one character is several times as fast as one for seven.
    return ("<" in text and "<<<<<<<" in text) or (">" in text and ">>>>>>>" in text)


def conflict_marker(text: str, start: int = 0, end: int | None = None) -> Problem | None:
    """The first marker of an unresolved merge."""
    found = may_conflict(text) and re.compile(_CONFLICT).search(
        text, start, len(text) if end is None else end
    )
    if not found:
        return None
    return Problem(
        RuleName.INVALID_SYNTAX,
        "the file has an unresolved merge conflict",
        LineTable(text).span(*found.span()),
        "keep the right lines and delete the conflict markers",
        key="conflict",
    )


def refuse_conflict(text: str, start: int = 0, end: int | None = None) -> None:
    if problem := conflict_marker(text, start, end):
        raise ParseError(problem)


def character_span(text: str, offset: int, start: int = 0, end: int | None = None) -> Span:
    """The character at an offset, or no width at a line's end. Blanks that end the range count as absent."""
    last = start + len(text[start:end].rstrip(" \t\r\n"))
    offset = min(offset, last)
    width = offset < last and text[offset] not in "\r\n"
    return LineTable(text).span(offset, offset + width)
