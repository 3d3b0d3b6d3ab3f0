"""The correctness properties that a design states and tasks cite, such as `Property 3: Round trip`."""

import re
from collections.abc import Iterator

from zaip_lint.api import Anchor, LineTable
from zaip_lint.dialects.checklists.citations import Citation
from zaip_lint.dialects.kiro.numbers import NUMBER, canonical

_WORDS = (
    *("propert(?:y|ies)", "propiedad(?:es)?", "propriedades?", "propriétés?", "proprietà", "eigenschaft"),
    *("свойство", "プロパティ", "属性", "屬性", "性质", "속성", "프로퍼티"),
)
# Looking first at one letter spares most lines the whole list.
_FIRST_LETTERS = "".join(word[0] for word in _WORDS)
_WORD = rf"(?=[{_FIRST_LETTERS}])(?:{'|'.join(_WORDS)})"
_LINE_START = r"[\W_]*+(?:\d[\d.]*+[\W_]++)?(?:correctness )?"
# A line that opens with a property's number and goes on to its title.
STATEMENT = re.compile(
    rf"{_LINE_START}{_WORD}[ #]*+(?P<id>{NUMBER})[*_]*+ ?(?:[:：.(（|—–]|- |$)", re.IGNORECASE
)
_LOOSE_STATEMENT = re.compile(rf"{_LINE_START}(?:{_WORD}|c?p|prop)[- #]*+(?P<id>{NUMBER})", re.IGNORECASE)
_LIST = re.compile(
    rf"(?<![a-z]){_WORD}[ :：*#]*+{NUMBER}(?:(?:[-–,、&]| ?(?:,|&|and) ){NUMBER})*+", re.IGNORECASE
)
_NUMBER = re.compile(NUMBER, re.IGNORECASE)


def stated_properties(lines: LineTable) -> tuple[str, ...]:
    """The numbers of all that may be meant as a property, `P3` too."""
    statements = filter(None, map(_LOOSE_STATEMENT.match, lines))
    return tuple(canonical(found["id"]) for found in statements)


def cited_properties(path: str, lines: LineTable, start: int, end: int) -> Iterator[Citation]:
    """The properties that a stretch of text names by number. Of a range, the ends."""
    for found in _LIST.finditer(lines.text, start, end):
        for number in _NUMBER.finditer(lines.text, *found.span()):
            yield Citation(canonical(number[0]), Anchor(path, span=lines.span(*number.span())))
