"""List items and their checkboxes, read line by line.

Task lists are written by agents and reshaped by formatters, so their indentation seldom nests as CommonMark
has it. What people see is the marker at the start of a line.
"""

import re

from msgspec import Struct

from zaip_lint.api import Phase

_RULE = re.compile(r" {0,3}([-*_])(?:[ \t]*\1){2,}[ \t]*\Z")
_MARKER = r"(?P<margin>[ \t]*+)(?:[-*+]|(?P<number>[0-9]{1,9})[.)])(?:[ \t]++|$)"
_BOX = (
    r"(?:\\?\[[ \t]*+(?P<mark>[^\]\s\d]?)\ufe0f?[ \t]*+\\?\](?![(\[])|(?P<sign>[✅☑✔✓☐⬜⏳🔄🚧❌⏭])\ufe0f?)"
    r"(?P<optional>[ \t]?\\?\*(?=[\s\d]))?[ \t]*+"
)
_ITEM = re.compile(rf"(?!{_RULE.pattern}){_MARKER}(?:{_BOX})?")
_DONE = frozenset("xX✅☑✔✓")
_BEGUN = frozenset("-~/>🔄🚧")


class ListItem(Struct, frozen=True, gc=False):
    """The first line of a list item. Its text, after marker and checkbox, begins at index `start`."""

    indent: int
    start: int
    # As typed; None for a bullet.
    number: str | None
    # What is in the checkbox; None without one.
    mark: str | None
    optional: bool
    is_sign: bool = False

    @property
    def has_box(self) -> bool:
        """Whether it has a real checkbox. A sign such as ✅ also adorns progress notes."""
        return self.mark is not None and not self.is_sign

    @property
    def phase(self) -> Phase:
        return Phase.DONE if self.mark in _DONE else Phase.OPEN

    @property
    def status(self) -> str:
        return "in progress" if self.mark in _BEGUN else self.phase.value


def list_item(line: str) -> ListItem | None:
    found = _ITEM.match(line)
    if found is None:
        return None
    _, margin, number, mark, sign, optional = found.groups()
    return ListItem(len(margin.expandtabs(4)), found.end(), number, sign or mark, bool(optional), bool(sign))


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip(" \t"))].expandtabs(4))


def is_rule(line: str) -> bool:
    """Whether a line is a horizontal rule."""
    return _RULE.match(line) is not None


def title_of(text: str) -> str:
    """What follows an ID on its line, without the punctuation and bold marks around it."""
    return " ".join(text.replace("**", "").split()).lstrip(".:：-–—) ")
