"""Labels such as `_Requirements: 4.1, 4.2_` and `_Depends:_ 2`."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from zaip_lint.api import LineTable
from zaip_lint.dialects.checklists.citations import Citation
from zaip_lint.dialects.checklists.items import list_item
from zaip_lint.dialects.kiro.numbers import WORD, cited

VALIDATES = r"(?:validates?|valida|satisfies|satisface|satisfaz|验证|驗證|検証(?:対象)?|검증)"

_MARK = r"(?:\\?[_*]){1,3}"
_DEPENDS = r"(?:depends(?: on)?|dependenc(?:y|ies)|depende de|依存|依赖)"
_IMPLEMENTS = (
    r"(?:implements?|implementa|covers|fulfill?s|addresses|traces(?: to)?|traceability|maps to"
    r"|refs?|references?|acceptance criteria|acs?|实现|满足)"
)
_NAME = (
    rf"(?:(?P<depends>{_DEPENDS})"
    rf"|(?:{VALIDATES} ?|related |対応|関連|对应|(?P<verb>{_IMPLEMENTS}) ?)?{WORD}"
    r"(?P<participle> (?:covered|addressed|met|satisfied|refs?))?"
    rf"|(?P<validates>{VALIDATES})|(?P<implements>{_IMPLEMENTS}))"
)
_OPENER = re.compile(
    rf"(?<![\w*\\])(?P<mark>{_MARK})\(?{_NAME}"
    rf"(?:(?P<before>{_MARK})? ?[:：](?P<after>{_MARK}(?!\d))?|(?P<bare> *)(?=\d))",
    re.IGNORECASE,
)
_PLAIN = re.compile(rf"[ \t]*+{_NAME}(?: ?[:：]|(?P<bare> +)(?=\d[\d\s.,、–-]*+$))", re.IGNORECASE)
_BRACKETED = re.compile(
    rf"[(（\[](?:(?:{VALIDATES}|{_IMPLEMENTS}|see|per):? )?{WORD}[ :：-]*+(?P<text>\d[^()（）\[\]]*+)[)）\]]",
    re.IGNORECASE,
)
# Compiled on first use, which most files never make.
_TRAILING = rf"(?i)(?<![a-z_*])(?:{WORD} ?[:：]|{VALIDATES}:? ?{WORD}) ?(?P<text>\d+\.\d[\d .,、–-]*+)$"
_CLOSER = re.compile(rf"(?<!\.(?=\*[\s,_])){_MARK}(?![^\W_])")
_NAMES_REQUIREMENTS = re.compile(rf"{WORD}|^[\s_*]*(?:\d|R-?\d|AC[- ]?\d|propert(?:y|ies) \d)", re.IGNORECASE)
_ONLY_NUMBERS = re.compile(r"[\d\s.,、–-]*")
_WRAPPED = re.compile(r"\s*+\d+\.\d[\d\s.,、–-]*+")
_LONGEST_WRAP = 10


class Label(Struct, frozen=True):
    """`start` and `end` are the offsets of the text after the label's word; `opens` is that of the label."""

    depends: bool
    opens: int
    start: int
    end: int
    # Whether it is spelt in a way that may mean something else.
    is_guess: bool = False

    def citations(self, path: str, lines: LineTable) -> list[Citation]:
        found = cited(path, lines, self.start, self.end, tasks=self.depends)
        if self.is_guess:
            return [replace(citation, is_guess=True) for citation in found if citation.firm]
        return found


def labels(lines: LineTable, number: int, begins: int = 0) -> list[Label]:
    """The labels of a line whose text begins at an index. For any string, pass `LineTable(text)`."""
    line = lines.line(number)
    emphasised = list(_emphasised(lines, number, begins)) if "_" in line or "*" in line else []
    return emphasised or list(_plain(lines, number, begins))


def _plain(lines: LineTable, number: int, begins: int) -> Iterator[Label]:
    """`Requirements: 4.1` at the start or the end of a line, and `(Req 4.1)` anywhere in it."""
    text, offset = lines.text, lines.offset(number)
    start, end = offset + begins, offset + len(lines.line(number).rstrip())
    opener = _PLAIN.match(text, start, end)
    # With no emphasis, `Dependencies:` lists packages as often as tasks.
    if opener and not opener["depends"] and _NAMES_REQUIREMENTS.search(text[opener.end() : end]):
        while text[end - 1] in ",、" and _WRAPPED.fullmatch(following := lines.line(number + 1).rstrip()):
            number += 1
            end = lines.offset(number) + len(following)
        is_list = _ONLY_NUMBERS.fullmatch(text, opener.end(), end)
        yield Label(False, opener.start(), opener.end(), end, _is_guess(opener) or not is_list)
        return
    # A note that is set apart speaks about the plan, often of what is left out of it.
    if text[offset:end].lstrip().startswith(">"):
        return
    remarks = list(_BRACKETED.finditer(text, start, end))
    if text[start:end].rstrip(" .,、–-")[-1:].isdecimal():
        remarks += re.compile(_TRAILING).finditer(text, start, end)
    for found in remarks:
        yield Label(False, found.start(), found.start("text"), found.end("text"), is_guess=True)


def _is_guess(opener: re.Match[str]) -> bool:
    return bool(opener["implements"] or opener["verb"] or opener["participle"])


def _emphasised(lines: LineTable, number: int, begins: int) -> Iterator[Label]:
    """The labels in italics or bold that lead a line, and one that ends it."""
    text, line = lines.text, lines.line(number)
    offset = lines.offset(number)
    line_end = offset + len(line.rstrip())
    leads = line[begins:].lstrip().startswith(("_", "*", "\\"))
    openers = list(_OPENER.finditer(text, offset + begins, line_end))
    for index, opener in enumerate(openers, 1):
        limit = openers[index].start() if index < len(openers) else line_end
        end, after = _extent(lines, number, opener, limit, wraps=limit == line_end)
        rest = text[after:limit].strip(" \t.)·|,")
        closed_early = opener["before"] or opener["after"]
        ends_line = not rest and (not closed_early or _ONLY_NUMBERS.fullmatch(text, opener.end(), end))
        # `**Requirement 4: Export**` and `**Requirement 4** is met by task 6.1` head a summary.
        is_caption = opener["bare"] is not None and (
            any(c in text[opener.end() : after + 1] for c in ":：") or (opener["mark"] == "**" and bool(rest))
        )
        is_verb = opener["validates"] or opener["implements"]
        is_other = is_verb and not _NAMES_REQUIREMENTS.search(text[opener.end() : end])
        if (leads or ends_line) and not is_caption and not is_other:
            yield Label(bool(opener["depends"]), opener.start(), opener.end(), end, _is_guess(opener))


def _extent(lines: LineTable, number: int, opener: re.Match[str], limit: int, wraps: bool) -> tuple[int, int]:
    """Where a label's text ends, and where its closing mark does."""
    text, start = lines.text, opener.end()
    closed_early = opener["before"] or opener["after"]
    for following in range(number + 1, number + _LONGEST_WRAP):
        if closed_early:
            # Up to the next label of any kind.
            if other := re.compile(r"\s[_*]+[^\W\d_][\w ]{0,30}:").search(text, start, limit):
                return other.start(), other.start()
        elif closer := _CLOSER.search(text, start, limit):
            return closer.span()
        line = lines.line(following)
        goes_on = not closed_early or text[start:limit].endswith((",", "、"))
        if not (wraps and goes_on and line.strip()) or list_item(line) or line.lstrip().startswith("#"):
            break
        limit = lines.offset(following) + len(line.rstrip())
    return limit, limit
