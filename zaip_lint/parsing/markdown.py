"""The block structure of a Markdown body: CommonMark with tables. markdown-it is imported on first use."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from zaip_lint.model.anchor import Span
from zaip_lint.model.lines import LineTable
from zaip_lint.model.rule_name import RuleName
from zaip_lint.parsing import markdown_outline as outline
from zaip_lint.parsing.markdown_inline import Range, blanked, simple_spans, spans_and_comments
from zaip_lint.parsing.markdown_outline import MarkdownBlock
from zaip_lint.parsing.markdown_parts import Cell, Heading, Item, Paragraph, Table
from zaip_lint.parsing.problems import ParseError, Problem
from zaip_lint.parsing.text import conflict_marker, may_conflict, refuse_conflict

__all__ = ["Cell", "Heading", "Item", "Markdown", "Paragraph", "Table", "parse_markdown", "unclosed_fence"]

_CODE = ("fence", "unclosed_fence", "code_block")


class Markdown:
    """A body that begins at offset `start`. Its three line tables agree in every line and column.

    Without `indented_code`, a block is read as what it looks like, however deeply it is indented.
    """

    def __init__(self, text: str, start: int = 0, *, indented_code: bool = True) -> None:
        self.lines = LineTable(text)
        self._start = start
        self._indented_code = indented_code
        # Whether an indented line is code depends on the lists around it, so then they are all parsed.
        self._blocks = self._read_blocks(skim=not indented_code)

    @cached_property
    def visible(self) -> LineTable:
        """The text with spaces for frontmatter, fences, indented code and HTML comments."""
        return self._blanked(self.comment_ranges)

    @cached_property
    def prose(self) -> LineTable:
        """The visible text with spaces for code spans too."""
        return self._blanked(self._inline) if self._inline else self.visible

    @cached_property
    def headings(self) -> Sequence[Heading]:
        return outline.headings(self._blocks, self.visible)

    @cached_property
    def items(self) -> Sequence[Item]:
        return outline.items(self._every_block, self.visible)

    @cached_property
    def paragraphs(self) -> Sequence[Paragraph]:
        return list(outline.paragraphs(self._every_block, self.visible))

    @cached_property
    def tables(self) -> Sequence[Table]:
        return list(outline.tables(self._blocks, self.visible))

    @cached_property
    def comment_ranges(self) -> Sequence[Range]:
        """The offsets of each HTML comment, marks included."""
        text = self.lines.text
        return [(start, end) for start, end in self._inline if text[start] == "<"] if "<!--" in text else []

    @cached_property
    def problems(self) -> Sequence[Problem]:
        """A fence or a comment that runs to the end of the file, and hides something."""
        if not self._blocks:
            return ()
        block = self._blocks[-1]
        start, end = self._range(block)
        if self.lines.text[end:].strip():
            return ()
        if block.kind == "unclosed_fence" and self.lines.text[self.lines.offset(block.line + 1) :].strip():
            return (_unclosed(block, "code fence", block.markup, block.markup),)
        if block.kind == "comment" and self.lines.text.find("-->", start + 2) < 0:
            return (_unclosed(block, "HTML comment", "<!--", "-->"),)
        return ()

    def conflict(self) -> Problem | None:
        """The first merge conflict marker outside code."""
        text = self.lines.text
        return conflict_marker(blanked(text, self._code)) if may_conflict(text) else None

    def refuse_conflict(self) -> None:
        if conflict := self.conflict():
            raise ParseError(conflict)

    def _read_blocks(self, *, skim: bool) -> list[MarkdownBlock]:
        from zaip_lint.parsing.markdown_blocks import read_blocks

        return read_blocks(self.lines, self._start, self._indented_code, skim)

    @cached_property
    def _every_block(self) -> list[MarkdownBlock]:
        return self._blocks if self._indented_code else self._read_blocks(skim=False)

    def _blanked(self, inline: Sequence[Range]) -> LineTable:
        text = blanked(self.lines.text, sorted([*self._code, *inline]))
        return self.lines if text == self.lines.text else LineTable(text)

    def _range(self, block: MarkdownBlock) -> Range:
        end = self.lines.offset(block.end_line) + len(self.lines.line(block.end_line))
        return self.lines.offset(block.line, block.column), end

    @cached_property
    def _code(self) -> list[Range]:
        return [(0, self._start), *(self._range(block) for block in self._blocks if block.kind in _CODE)]

    @cached_property
    def _inline(self) -> list[Range]:
        """Code spans and comments."""
        text = self.lines.text
        if "`" not in text and "<!--" not in text:
            return []
        return [found for block in self._blocks for found in self._inline_of(block)]

    def _inline_of(self, block: MarkdownBlock) -> Iterator[Range]:
        text = self.lines.text
        if block.kind == "plain":
            yield from simple_spans(text, *self._range(block))
        elif block.kind == "table_open":
            for line in range(block.line, block.end_line + 1):
                yield from spans_and_comments(text, self.lines.offset(line), self.lines.offset(line + 1))
        elif block.kind in ("paragraph_open", "heading_open", "comment"):
            start, end = self._range(block)
            if block.kind == "comment" and text.find("-->", start + 2, end) < 0:
                yield start, end
            else:
                yield from spans_and_comments(text, start, end)


def parse_markdown(text: str, start: int = 0) -> Markdown:
    """Raises ParseError for a merge conflict, and for nesting past the limit."""
    markdown = Markdown(text, start)
    markdown.refuse_conflict()
    return markdown


def unclosed_fence(text: str, start: int = 0) -> Problem | None:
    """What `parse_markdown` would report or raise, for a body that nobody reads. Few need parsing."""
    body = text[start:]
    if "```" in body or "~~~" in body or body.rfind("<!--") > body.rfind("-->"):
        return next(iter(parse_markdown(text, start).problems), None)
    refuse_conflict(text, start)
    return None


def _unclosed(block: MarkdownBlock, what: str, opener: str, closer: str) -> Problem:
    span = Span(block.line, block.column, block.line, block.column + len(opener))
    message = f"this {what} is never closed, so it hides the rest of the file"
    return Problem(RuleName.UNCLOSED_FENCE, message, span, f"close it with {closer[:80]}", key=what)
