"""The blocks of a Markdown body, each with the column at which it starts."""

from itertools import count

from zaip_lint.model.anchor import Span
from zaip_lint.model.limits import MAX_DEPTH
from zaip_lint.model.lines import LineTable
from zaip_lint.parsing.markdown_outline import MarkdownBlock, margin
from zaip_lint.parsing.markdown_parser import BlockToken, block_tokens
from zaip_lint.parsing.problems import too_deep


def read_blocks(lines: LineTable, start: int, indented_code: bool, skim: bool) -> list[MarkdownBlock]:
    """The blocks from an offset on, each container before what it holds."""
    # A space for each CR keeps every offset, and means nothing at the end of a line.
    source = lines.text[start:].replace("\r\n", " \n").replace("\r", "\n")
    reader = _BlockReader(lines, lines.position(start)[0])
    for token in block_tokens(source if source.endswith("\n") else source + "\n", indented_code, skim):
        reader.read(token, None if token.start is None else lines.position(start + token.start)[1])
    return reader.blocks


class _BlockReader:
    def __init__(self, lines: LineTable, first_line: int) -> None:
        self.blocks: list[MarkdownBlock] = []
        self._lines = lines
        self._first_line = first_line
        self._item_indexes = count()
        self._list_indexes = count()
        self._lists: list[int] = []
        self._containers: list[int | None] = []  # For each open item or quote, the innermost item.
        self._list_column: int | None = None

    def read(self, token: BlockToken, column: int | None) -> None:
        """Only a token that opens a block has a column; list items have none."""
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                self._lists.append(next(self._list_indexes))
                self._list_column = column
            case "bullet_list_close" | "ordered_list_close":
                self._lists.pop()
            case "list_item_open":
                self._enter(self._item(token), next(self._item_indexes))
            case "blockquote_open":
                block = self._block(token, column)
                self._enter(block, block.item)
            case "list_item_close" | "blockquote_close":
                self._containers.pop()
            case _:
                self.blocks.append(self._block(token, column))

    def _enter(self, block: MarkdownBlock, item: int | None) -> None:
        if len(self._containers) >= MAX_DEPTH:
            raise too_deep(Span(block.line, block.column, block.line, block.column + 1))
        self.blocks.append(block)
        self._containers.append(item)

    def _item(self, token: BlockToken) -> MarkdownBlock:
        # Only the first item of a list can have more than a margin before it.
        column, self._list_column = self._list_column, None
        begin, end = token.map
        while end - 1 > begin and not self._lines.line(self._first_line + end - 1).strip(" \t>"):
            end -= 1
        token.map = (begin, end)
        return self._block(token, column)

    def _block(self, token: BlockToken, column: int | None) -> MarkdownBlock:
        begin, end = token.map
        line, last = self._first_line + begin, self._first_line + end - 1
        unclosed = token.type == "fence" and token.content.count("\n") == last - line
        return MarkdownBlock(
            "unclosed_fence" if unclosed else token.type,
            line,
            last,
            column or margin(self._lines.line(line)) + 1,
            token.markup,
            token.info,
            self._containers[-1] if self._containers else None,
            self._lists[-1] if self._lists else 0,
        )
