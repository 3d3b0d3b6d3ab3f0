"""The one place that knows where lines end and how columns are counted."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Literal

from zaip_lint.model.anchor import Span

Encoding = Literal["utf-8", "utf-16", "utf-32"]

# Not `str.splitlines`, which also breaks at form feeds, U+0085 and U+2028.
LINE_END = re.compile(r"\r\n?|\n")

_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class LineTable:
    """Converts between offsets in a text, lines and columns, and the units that editors count in."""

    def __init__(self, text: str) -> None:
        self.text = text
        if "\r" in text:
            self._lines = LINE_END.split(text)
            self._starts = [0, *(end.end() for end in LINE_END.finditer(text))]
        else:
            # The same, several times as fast.
            self._lines = text.split("\n")
            self._starts = [0, *accumulate([len(line) + 1 for line in self._lines[:-1]])]

    def __len__(self) -> int:
        return len(self._starts)

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def span(self, start: int, end: int) -> Span:
        return Span(*self.position(start), *self.position(end))

    def offset(self, line: int, column: int = 1) -> int:
        """The offset of a position; the text's end for one that lies past it."""
        if line > len(self._starts):
            return len(self.text)
        return min(self._starts[line - 1] + column - 1, len(self.text))

    def line(self, number: int) -> str:
        """A line without its line end; empty past the last one."""
        return self._lines[number - 1] if 0 < number <= len(self._lines) else ""

    def line_span(self, number: int) -> Span:
        return Span(number, 1, number, len(self.line(number)) + 1)

    def units(self, line: int, column: int, encoding: Encoding) -> int:
        """How many code units stand before a column."""
        codec, width = _UNITS[encoding]
        return len(self.line(line)[: column - 1].encode(codec, "surrogatepass")) // width

    def column(self, line: int, units: int, encoding: Encoding) -> int:
        """The column that follows so many code units."""
        codec, width = _UNITS[encoding]
        return len(self.line(line).encode(codec, "replace")[: units * width].decode(codec, "ignore")) + 1
