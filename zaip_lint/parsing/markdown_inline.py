"""Finds code spans and HTML comments within a block, and blanks out ranges of text."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator

Range = tuple[int, int]

_OPENER = re.compile(r"\\[\\`<]|`+|<!--")
_BACKTICKS = re.compile(r"`+")
_SIMPLE_SPAN = re.compile(r"`[^`]++`")


def blanked(text: str, ranges: Iterable[Range]) -> str:
    """The text with spaces in these ranges, which are in order; line ends stay."""
    pieces = []
    done = 0
    for start, end in ranges:
        pieces += [text[done:start], _spaces_for(text[start:end])]
        done = end
    return "".join([*pieces, text[done:]])


def _spaces_for(text: str) -> str:
    if "\n" not in text and "\r" not in text:
        return " " * len(text)
    if "\r" in text:
        return "\r".join(map(_spaces_for, text.split("\r")))
    return "\n".join([" " * len(line) for line in text.split("\n")])


def simple_spans(text: str, start: int, end: int) -> list[Range]:
    """For text in which every backtick is known to open or close a code span."""
    return [span.span() for span in _SIMPLE_SPAN.finditer(text, start, end)]


def spans_and_comments(text: str, start: int, end: int) -> Iterator[Range]:
    """Whichever opens first wins, and an opener that this block does not close is plain text."""
    if text.find("`", start, end) < 0 and text.find("<!--", start, end) < 0:
        return
    runs: dict[int, list[int]] = {}
    for run in _BACKTICKS.finditer(text, start, end):
        runs.setdefault(len(run[0]), []).append(run.start())
    last_close = text.rfind("-->", start, end)
    while opener := _OPENER.search(text, start, end):
        start = opener.end()
        if opener[0] == "<!--" and last_close >= start - 2:
            start = text.index("-->", start - 2) + 3
            yield opener.start(), start
        elif opener[0][0] == "`":
            closers = runs.get(len(opener[0]), [])
            if (index := bisect_left(closers, start)) < len(closers):
                start = closers[index] + len(opener[0])
                yield opener.start(), start
