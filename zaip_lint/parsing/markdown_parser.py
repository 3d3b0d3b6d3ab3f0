"""markdown-it's block parser, spared the work whose result nobody reads.

Its own rules decide every block. They are tried only where they could match, and their text is not collected.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import Any

from markdown_it import MarkdownIt, rules_block
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.ruler import Ruler
from markdown_it.rules_block import StateBlock

from zaip_lint.model.limits import MAX_DEPTH
from zaip_lint.parsing.markdown_plain import plain_stretch

_RULE_CHARACTERS = re.compile(r"[-*_ \t]*+")
# The line end before what may be a heading's underline, or the second line of a table.
_BEFORE_RULED_LINE = re.compile(r"\n(?=[ \t>]*+[-=:|][-=:| \t]*+\n)")
# The tokens that are read although they open no block.
_LIST_AND_QUOTE_MARKS = frozenset(
    ("list_item_open", "list_item_close", "bullet_list_close", "ordered_list_close", "blockquote_close")
)


class BlockToken:
    """What is read of a token. `start` is the offset of the block that it opens; list items have none."""

    type = markup = info = content = ""
    start: int | None = None
    map: Sequence[int] = (0, 1)


def block_tokens(source: str, indented_code: bool, skim: bool = False) -> list[BlockToken]:
    """Every line of `source`, the last too, ends with a line feed.

    With `skim`, a stretch of mere paragraphs and lists may be one `plain` token. Indented code
    would pass for such a stretch, so it turns skimming off.
    """
    parser = _parser()
    state = _State(source, parser, indented_code)
    state.skims_from = 0 if skim and not indented_code else len(source)
    parser.block.tokenize(state, 0, state.lineMax)
    return state.kept


class _State(StateBlock):
    def __init__(self, source: str, parser: MarkdownIt, indented_code: bool) -> None:
        super().__init__("", parser, {}, [])
        self._mark_lines(source)
        # The offset before which no plain stretch is looked for.
        self.skims_from = 0
        self.kept: list[BlockToken] = []
        self.block_start: int | None = None
        self.may_head_table = {
            bisect_left(self.eMarks, found.start()) for found in _BEFORE_RULED_LINE.finditer(source)
        }
        # An underline makes a heading of the lines above it, up to an empty one.
        self.may_be_underlined: set[int] = set()
        for line in self.may_head_table:
            while line >= 0 and line not in self.may_be_underlined and not self.isEmpty(line):
                self.may_be_underlined.add(line)
                line -= 1
        self._indented_code = indented_code
        self._discarded = BlockToken()

    def _mark_lines(self, source: str) -> None:
        """What the stock constructor works out character by character. The last entry stands for no line."""
        lines = source.split("\n")
        self.src = source
        self.lineMax = len(lines) - 1
        self.bMarks = [0, *accumulate([len(line) + 1 for line in lines[:-1]])]
        self.eMarks = [*[start - 1 for start in self.bMarks[1:]], len(source)]
        self.tShift = [len(line) - len(line.lstrip(" \t")) for line in lines]
        self.sCount = self.tShift.copy()
        self.bsCount = [0] * len(lines)
        if "\t" in source:
            self.sCount = [len(line[:n].expandtabs(4)) for line, n in zip(lines, self.tShift, strict=True)]

    def push(self, ttype: str, tag: str, nesting: int) -> Any:
        self.level += nesting
        if self.block_start is None and ttype not in _LIST_AND_QUOTE_MARKS:
            return self._discarded
        token = BlockToken()
        token.type = ttype
        token.start = self.block_start
        self.block_start = None
        self.kept.append(token)
        return token

    def getLines(self, begin: int, end: int, indent: int, keepLastLF: bool) -> str:
        """Only their number is read."""
        return "\n" * (end - begin)

    def is_code_block(self, line: int) -> bool:
        return self._indented_code and self.sCount[line] - self.blkIndent >= 4


def _thematic_break(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """The stock rule walks the whole of a long `- - - … x` in Python, once for each level."""
    start = state.bMarks[line] + state.tShift[line]
    possible = _RULE_CHARACTERS.fullmatch(state.src, start, state.eMarks[line])
    return bool(possible) and rules_block.hr(state, line, end_line, silent)


def _comment(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """A comment that starts a line runs to its `-->`, whatever the indentation, as it does in a browser."""
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith("<!--", start) or state.is_code_block(line):
        return False
    if not silent:
        close = state.src.find("-->", start + 2, state.eMarks[end_line - 1])
        state.line = end_line if close < 0 else line + 1 + state.src.count("\n", start, close)
        state.push("comment", "", 0).map = [line, state.line]
    return True


# The rules that can match a line, by its first character and in markdown-it's order.
# Of HTML, only comments hide anything: a task right under `<details>` is still a task.
_RULES_BY_MARK: dict[str, Sequence[RuleFuncBlockType]] = {
    "<": [_comment],
    ">": [rules_block.blockquote],
    "#": [rules_block.heading],
    "_": [_thematic_break],
    **{mark: [rules_block.fence] for mark in "`~"},
    **{mark: [_thematic_break, rules_block.list_block] for mark in "-*"},
    **{mark: [rules_block.list_block] for mark in "+0123456789"},
}


def _block(state: _State, line: int, end_line: int, silent: bool) -> bool:
    start = state.block_start = state.bMarks[line] + state.tShift[line]
    if state.level == 0 and start >= state.skims_from and _plain(state, line):
        return True
    if state.is_code_block(line):
        return rules_block.code(state, line, end_line, silent)
    if state.src.startswith("<!--", start):
        return _comment(state, line, end_line, silent)
    if _table(state, line, end_line, silent) or _marked_block(state, line, end_line, silent):
        return True
    if line in state.may_be_underlined and rules_block.lheading(state, line, end_line, silent):
        return True
    return rules_block.paragraph(state, line, end_line, silent)


def _plain(state: _State, line: int) -> bool:
    start = state.bMarks[line]
    end, state.skims_from = plain_stretch(state.src, start)
    if end == start:
        return False
    state.line = bisect_left(state.bMarks, end)
    state.push("plain", "", 0).map = [line, state.line]
    return True


def _table(state: _State, line: int, end_line: int, silent: bool) -> bool:
    return line in state.may_head_table and rules_block.table(state, line, end_line, silent)


def _marked_block(state: _State, line: int, end_line: int, silent: bool) -> bool:
    for rule in _RULES_BY_MARK.get(state.src[state.bMarks[line] + state.tShift[line]], ()):
        if rule(state, line, end_line, silent):
            return True
    return False


def _ends_paragraph(state: _State, line: int, end_line: int, silent: bool) -> bool:
    return _marked_block(state, line, end_line, silent) or _table(state, line, end_line, silent)


@cache
def _parser() -> MarkdownIt:
    # markdown-it drops what is nested deeper, so this lies past our own limit. A list takes two levels.
    parser = MarkdownIt("zero", {"maxNesting": 2 * MAX_DEPTH + 4})
    rules: Ruler[Any] = Ruler()
    # The first matches every line. The others are asked only whether a line ends the block that they name.
    rules.push("block", _block)
    rules.push("ends_paragraph", _ends_paragraph, {"alt": ["paragraph"]})
    rules.push("ends_quote_or_table", _marked_block, {"alt": ["blockquote"]})
    rules.push("ends_list", _thematic_break, {"alt": ["list"]})
    parser.block.ruler = rules
    return parser
