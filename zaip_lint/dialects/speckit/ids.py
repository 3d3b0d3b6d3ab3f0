"""Spec Kit's IDs, and the lists and ranges in which they are cited."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from zaip_lint.api import Anchor, LineTable, Span
from zaip_lint.dialects.checklists.citations import THROUGH, Citation

# An ID may touch Japanese or Chinese text, so `\b` will not do.
BEGINS = r"(?<![A-Za-z0-9])"
ENDS = r"(?![A-Za-z0-9])"
_SERIAL = r"[0-9]{1,18}(?:\.[0-9]{1,9}){0,4}(?:[a-z]{1,3}[0-9]?|[A-W][0-9]?)?"
REQUIREMENT = rf"(?:N?FR|SC)-(?:[A-Z][A-Z0-9]{{0,15}}-){{0,3}}[A-Z]{{0,8}}{_SERIAL}(?<!x)(?<!-00[Nn])"
TASK = rf"T(?:-?{_SERIAL}(?!:\d\d)|-[A-Z][A-Z0-9]{{1,30}})"
STORY_WORD = (
    r"(?:(?i:user[- ]?stor(?:y|ies)|stor(?:y|ies)|hist[oó]rias?(?: d[eo] usu[aá]rio)?)|US"
    r"|ユーザー?ストーリー|用[户戶]故事|使用者故事|사용자 스토리|Пользовательская история)"
)
STORY_NUMBER = rf"(?:[0-9]{{1,9}}(?:\.[0-9]{{1,9}})?[a-zA-Z]?|(?<=[- ])[A-Z]){ENDS}"

# `FR-004-alt`, but not the `-007` or `-FR` of a range.
_TAIL = r"(?:(?:_|-(?!N?FR-|SC-|T-?\d|[A-Z]{0,8}\d\d|[A-Z]\d))[A-Za-z0-9]{1,20}){0,3}"
_REQUIREMENT = re.compile(rf"{BEGINS}(?<![A-Z]-){REQUIREMENT}{_TAIL}{ENDS}|(?<=\d-){REQUIREMENT}{ENDS}")
_TASK = re.compile(rf"{TASK}{_TAIL}{ENDS}")
_SHORT = re.compile(rf"(?P<letters>[A-Z]{{0,8}})(?P<digits>[0-9]{{1,18}})[a-z]?{ENDS}(?!%|[.,]\d)")
_LAST_NUMBER = re.compile(r"(?P<stem>.*?)(?P<letters>[A-Z]*)(?P<digits>\d+)[a-zA-Z]*")
_THROUGH = re.compile(rf"[*_]*{THROUGH}[*_]*")
_AND = re.compile(r"[*_]*(?:\s*[,、/+&]\s*(?:and\s+)?|\s+and\s+)[*_]*")
_ASIDE = re.compile(r" ?\([^()]{0,200}\)")
_STORY = re.compile(rf"{BEGINS}{STORY_WORD}[- #]?(?P<number>{STORY_NUMBER})")
_NEXT_STORY = re.compile(rf"(?:{STORY_WORD}[- #]?)?(?P<number>{STORY_NUMBER})")
_STORY_ENDS = re.compile(r"\s*(?:$|[-–—,:/+&)\]（(]|and\b|[Oo]nly\b)")
_SCENARIO_WORD = r"(?:A[CS]|(?i:(?:acceptance )?scenarios?))[- #]?"
_SCENARIO_NUMBER = rf"(?P<scenario>[0-9]{{1,3}})[a-z]?{ENDS}(?!%|\.\d)"
_SCENARIO = re.compile(
    rf"{BEGINS}{STORY_WORD}[- #]?(?P<story>{STORY_NUMBER})(?:[-/. ]| / ){_SCENARIO_WORD}{_SCENARIO_NUMBER}"
)
_NEXT_SCENARIO = re.compile(rf"(?P<word>{_SCENARIO_WORD})?{_SCENARIO_NUMBER}")
# Far quicker to look for than the IDs, which most text does not have.
_REQUIREMENT_HINT = re.compile(r"-(?<=FR-|SC-)")
# A digit after the last two letters of a `_SCENARIO_WORD`.
_SCENARIO_HINT = re.compile(r"[0-9](?:(?<=(?i:a[cs]|io|os).)|(?<=(?i:a[cs]|io|os)[- #].))")
_ANY_TASK = re.compile(r"T(?<![A-Za-z0-9/_.-]T)-?[0-9]")
_NUMBERS = re.compile(r"(\d+)")
_PREFIX = re.compile(r"(?:N?FR|SC)(?=-)|US(?![0-9]+-[0-9]|[A-Z]{2})")

Key = tuple[str | int, ...]


@lru_cache(maxsize=4096)
def key_of(id: str) -> Key:
    """What makes two spellings one ID, in an order that ranges can use: `T17` is `T017`."""
    parts = _NUMBERS.split(id)
    return (parts[0].rstrip("-"), *(part.lower() if n % 2 else int(part) for n, part in enumerate(parts[1:])))


def prefix_of(id: str) -> str:
    """`T` for any task, whatever its ID looks like."""
    found = _PREFIX.match(id)
    return found[0] if found else "T"


def story_of(id: str) -> str:
    """`US1` for the scenario `US1-AC2`; empty for any other kind of ID."""
    story, is_scenario, _ = id.partition("-AC")
    return story if is_scenario and id.startswith("US") else ""


def mentions_in(path: str, lines: LineTable, start: int, end: int, firm: bool) -> Iterator[Citation]:
    """Every ID that counts wherever it is written. For a plain string, pass `LineTable(text)`."""
    yield from _requirements_in(path, lines, start, end, firm)
    if _SCENARIO_HINT.search(lines.text, start, end):
        yield from _scenarios_in(path, lines, start, end, firm)


def _scenarios_in(path: str, lines: LineTable, start: int, end: int, firm: bool) -> Iterator[Citation]:
    """`US1/AC2`, `US1-AC1/AC2`, `US2 scenarios 1-3`. Scenarios are cited by position, hence the guess."""
    for first in _SCENARIO.finditer(lines.text, start, end):
        found, since = first, ""
        while True:
            id = f"US{first['story']}-AC{int(found['scenario'])}"
            yield Citation(id, Anchor(path, span=lines.span(*found.span())), since, firm, is_guess=True)
            through = _THROUGH.match(lines.text, found.end(), end)
            joint = through or _AND.match(lines.text, found.end(), end)
            following = joint and _NEXT_SCENARIO.match(lines.text, joint.end(), end)
            if not (joint and following):
                break
            # `US1/AC2, 30 users` names one scenario.
            is_listed = " " not in joint[0] or _STORY_ENDS.match(lines.text, following.end(), end)
            if not (following["word"] or is_listed):
                break
            found, since = following, id if through else ""


def _requirements_in(path: str, lines: LineTable, start: int, end: int, firm: bool) -> Iterator[Citation]:
    """Every FR, NFR and SC in a stretch of text."""
    while hint := _REQUIREMENT_HINT.search(lines.text, start, end):
        first = _REQUIREMENT.search(lines.text, max(start, hint.start() - len("NFR")), end)
        if first is None:
            return
        citations, start = _chain(path, lines, first, end, firm)
        yield from citations


def tasks_in(path: str, lines: LineTable, start: int, end: int, firm: bool) -> Iterator[Citation]:
    """Every numbered T-ID in a stretch of text."""
    while found := _ANY_TASK.search(lines.text, start, end):
        citations, after = tasks_at(path, lines, found.start(), end, firm)
        yield from citations
        start = max(after, found.start() + 1)


def tasks_at(path: str, lines: LineTable, start: int, end: int, firm: bool) -> tuple[list[Citation], int]:
    """The list of tasks that begins at an offset, and where it ends."""
    first = _TASK.match(lines.text, start, end)
    return _chain(path, lines, first, end, firm) if first else ([], start)


def _chain(
    path: str, lines: LineTable, first: re.Match[str], end: int, firm: bool
) -> tuple[list[Citation], int]:
    text, (start, position) = lines.text, first.span()
    citations = [Citation(first[0], Anchor(path, span=lines.span(*first.span())), "", firm)]
    while True:
        last = citations[-1].id
        through = _THROUGH.match(text, position, end)
        aside = _ASIDE.match(text, position, end) if first.re is _TASK else None
        joint = through or _AND.match(text, aside.end() if aside else position, end)
        found = joint and (first.re.match(text, joint.end(), end) or _SHORT.match(text, joint.end(), end))
        id = joint and found and (found[0] if found.re is first.re else _completed(last, found, joint[0]))
        if joint and found and joint[0] == "-" and found.re is _SHORT and not _rises(last, id):
            # `T020-S3` and `FR-012-001` are no ranges, but IDs of two parts.
            anchor = Anchor(path, span=lines.span(start, found.end()))
            citations[-1] = replace(citations[-1], id=f"{last}-{found[0]}", anchor=anchor)
            position = found.end()
            continue
        if not (found and id):
            return citations, position
        since = last if through and key_of(last)[0] == key_of(id)[0] else ""
        citations.append(Citation(id, Anchor(path, span=lines.span(*found.span())), since, firm))
        start, position = found.span()


def _rises(first: str, last: str | None) -> bool:
    return last is not None and key_of(last) > key_of(first)


def joined(first: Citation, last: Citation) -> Citation | None:
    """The one ID that a range may also be read as: `FR-012-013`."""
    start, end = first.anchor.span, last.anchor.span
    if not (last.since and start and end) or end.end_column - end.column >= len(last.id):
        return None
    span = Span(start.line, start.column, end.line, end.end_column)
    written = last.id[-(end.end_column - end.column) :]
    return replace(first, id=f"{first.id}-{written}", anchor=Anchor(first.anchor.path, span=span), since="")


def _completed(previous: str, short: re.Match[str], joint: str) -> str | None:
    """The ID that `007` stands for after `FR-004`; None for a number that only happens to follow."""
    before = _LAST_NUMBER.fullmatch(previous)
    if before is None or short["letters"] not in ("", before["letters"]):
        return None
    digits = short["digits"]
    is_padded_alike = digits[0] == "0" and len(digits) == len(before["digits"])
    rises = int(digits) > int(before["digits"]) and len(digits) >= len(before["digits"])
    if is_padded_alike or short["letters"] or (rises and " " not in joint):
        return f"{before['stem']}{before['letters']}{short[0].removeprefix(short['letters'])}"
    return None


def stories_in(path: str, lines: LineTable, start: int, end: int, firm: bool) -> Iterator[Citation]:
    """`US2`, `User Stories 1 & 2`, `US1-3`."""
    text, since = lines.text, ""
    found = _STORY.search(text, start, end)
    while found:
        id = f"US{found['number']}"
        yield Citation(id, Anchor(path, span=lines.span(*found.span())), since, firm)
        through = _THROUGH.match(text, found.end(), end)
        joint = through or _AND.match(text, found.end(), end)
        following = joint and _NEXT_STORY.match(text, joint.end(), end)
        if joint and following and following.start() == following.start("number"):
            # `User Story 2 - 3D view` has a title, and no second story.
            is_title = " " in joint[0] if through else not _STORY_ENDS.match(text, following.end(), end)
            following = None if is_title or following[0].isalpha() != found["number"].isalpha() else following
        since = id if following and through else ""
        found = following or _STORY.search(text, found.end(), end)
