"""The parts of a Markdown body.

Lines and columns count from 1 in the whole file, and an `end_line` is the last line that belongs. A `text` is
as typed, but for blanked comments, so its character `n` stands at `column + n`.
"""

from msgspec import Struct

from zaip_lint.model.anchor import Span


class Heading(Struct, frozen=True):
    """`end_line` ends its section: the next heading of its level or higher follows it.

    Of an underlined heading that wraps, `text` is the first line.
    """

    level: int
    line: int
    column: int
    text: str
    end_line: int
    underlined: bool = False

    @property
    def span(self) -> Span:
        return Span(self.line, self.column, self.line, self.column + len(self.text))


class Item(Struct, frozen=True):
    """A list item. `text` is its first line after the marker; `end_line` takes in its sub-items.

    `depth` is 0 at the top. `number` is as typed, and None for a bullet. `parent` is an index into the items,
    and the items of one list share a `list_index`.
    """

    line: int
    end_line: int
    column: int
    text: str
    depth: int
    number: int | None
    parent: int | None
    list_index: int

    @property
    def span(self) -> Span:
        return Span(self.line, self.column, self.line, self.column + len(self.text))


class Paragraph(Struct, frozen=True):
    """`item` is the index of the innermost list item that holds it."""

    line: int
    end_line: int
    column: int
    item: int | None


class Cell(Struct, frozen=True):
    text: str
    span: Span


class Table(Struct, frozen=True):
    """Every row has at least as many cells as the header: a short one is filled up with empty cells."""

    line: int
    end_line: int
    header: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]
