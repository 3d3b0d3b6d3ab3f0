"""A file as headings, list items, paragraphs and table rows, each with the lines that it wraps onto."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from zaip_lint.api import File, Markdown
from zaip_lint.dialects.checklists.citations import Citation
from zaip_lint.dialects.checklists.folders import folder_of, name_of
from zaip_lint.dialects.checklists.items import ListItem, indent_of, is_rule, list_item
from zaip_lint.dialects.speckit.ids import mentions_in

_FEATURE = re.compile(
    r"(?<![a-z])(?:specs?|features?|branch)[-\s/#`*]{0,3}(?P<named>\d{2,14})(?![\d.]\d)(?P<name>-[a-z][\w-]*)?"
    r"|(?<![\w.,-])(?P<bare>\d{3}(?=['’]s\b|[-\s/:`*]{1,3}(?:N?FR-|SC-|US\d|T\d))|(?:0\d\d|\d{8}-\d{6})(?=-[a-z]))"
    r"(?P<slug>-[a-z][\w-]*)?"
    r"|(?:\b(?:of|from|in|per) |\bF|\d \()(?P<padded>0\d\d)(?![\w-]|\.\d)",
    re.IGNORECASE,
)
# Far quicker to look for: a number that is no FR's or SC's. If a letter comes just before it, that is the
# last of `spec`, `feature`, `branch`, a plural or `F`: a word added above needs its last letter here.
_FEATURE_HINT = re.compile(r"\d(?<!(?i:[^\Wcehsf])\d)(?<!FR-\d|SC-\d)\d")
_LONGEST_LEAD = len("features **")
_UNNUMBERED_FEATURE = re.compile(
    r"specs/(?<![\w-]specs/)(?P<name>[a-z][\w-]*+)/(?:(?:spec|plan|tasks)\.md|(?![\w*]))"
)
_OTHER_DOCUMENT = re.compile(r"(?:PRD|BRD|SRS)(?:['’]s)?[\s:*]{1,3}(?:N?FR|SC)-")


@dataclass(eq=False)
class Block:
    """`start` is the offset of its text, after any marker and checkbox."""

    file: File
    markdown: Markdown
    line: int
    start: int
    end: int
    indent: int = 0
    item: ListItem | None = None
    # Of a heading; else 0.
    level: int = 0
    is_row: bool = False
    # The item that it is indented under, else the heading that it stands under.
    parent: "Block | None" = None

    @cached_property
    def is_foreign(self) -> bool:
        """Whether it, or a block that holds it, names another feature, whose IDs it may then cite."""
        # The title of the file may name the feature that this one follows.
        holders = (holder for holder in self.holders() if holder.level != 1)
        return self._names_another or any(holder._names_another for holder in holders)

    @cached_property
    def _names_another(self) -> bool:
        return names_another(self.file, self.markdown.visible.text, self.start, self.end)

    def holders(self) -> Iterator["Block"]:
        block = self.parent
        while block:
            yield block
            block = block.parent


def mentions_of(block: Block, start: int) -> Iterator[Citation]:
    """The requirements and scenarios that a block names from an offset on."""
    for citation in mentions_in(block.file.path, block.markdown.prose, start, block.end, True):
        yield replace(citation, firm=False) if block.is_foreign else citation


def read_blocks(file: File, markdown: Markdown) -> list[Block]:
    blocks = _split(file, markdown)
    around: list[Block] = []
    for block in blocks:
        while around and not _holds(around[-1], block):
            around.pop()
        block.parent = around[-1] if around else None
        if block.level or block.item:
            around.append(block)
    return blocks


def _holds(outer: Block, inner: Block) -> bool:
    if inner.level:
        return 0 < outer.level < inner.level
    return bool(outer.level) or outer.indent < inner.indent


def _split(file: File, markdown: Markdown) -> list[Block]:
    lines = markdown.visible
    headings = {heading.line: heading for heading in markdown.headings if not heading.underlined}
    blocks: list[Block] = []
    wraps = False
    for number, line in enumerate(map(str.rstrip, lines), 1):
        if not line or is_rule(line):
            wraps = False
            continue
        offset = lines.offset(number)
        end, text = offset + len(line), line.lstrip()
        if heading := headings.get(number):
            blocks.append(
                Block(file, markdown, number, offset + heading.column - 1, end, level=heading.level)
            )
        elif item := list_item(line):
            blocks.append(Block(file, markdown, number, offset + item.start, end, item.indent, item))
        elif wraps and text[0] != "|":
            blocks[-1].end = end
        else:
            blocks.append(
                Block(file, markdown, number, end - len(text), end, indent_of(line), is_row=text[0] == "|")
            )
        wraps = not (blocks[-1].level or blocks[-1].is_row)
    return blocks


def names_another(file: File, text: str, start: int, end: int) -> bool:
    """Whether a stretch of text names a feature other than the file's own."""
    if _OTHER_DOCUMENT.search(text, start, end):
        return True
    own = name_of(folder_of(file.path))
    unnumbered = _UNNUMBERED_FEATURE.finditer(text, start, end)
    if any(found["name"].lower() != own for found in unnumbered):
        return True
    hint = _FEATURE_HINT.search(text, start, end)
    if hint is None:
        return False
    own_number = own.partition("-")[0].lstrip("0")
    for found in _FEATURE.finditer(text, max(start, hint.start() - _LONGEST_LEAD), end):
        number = found["named"] or found["bare"] or found["padded"]
        if number.partition("-")[0].lstrip("0") != own_number:
            return True
        # Two features may share a number.
        if (slug := found["name"] or found["slug"]) and slug.lower() not in own:
            return True
    return False
