"""The requirement word in the languages of real specs, and the numbers that a label cites."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from zaip_lint.api import Anchor, LineTable
from zaip_lint.dialects.checklists.citations import THROUGH, Citation

WORD = (
    r"(?:requirements?|reqs?\.?|requisitos?|requisit[ei]|requerimientos?|exigences?|anforderung(?:en)?"
    r"|требовани[ея]|wymagani[ea]|gereksinim(?:ler)?|yêu cầu|要件|要求(?:事項)?|需求|요구\s?사항)"
)
# Bounded, since `int` refuses thousands of digits.
_PART = r"\d{1,9}(?:-?(?:bis|ter|quater|[a-z]))?(?![a-z\d])"
NUMBER = rf"{_PART}(?:\.{_PART}){{0,8}}"

_OWN_PREFIX = rf"(?:{WORD}|tasks?|タスク|任务|r|ac)"
_DATE = r"\d{4}-\d\d-\d\d"
_UNIT = r"%|\.\d|\+(?!\s*\d)|(?<=\d[sx])| (?:ms|[kmgt]i?b|sec(?:ond)?s?)(?![a-z])"
# Slow to compile, so left to the first list that is not of the usual kind.
_TOKEN = (
    rf"(?i)(?<![a-z\d])(?!{_DATE})(?:(?P<prefix>{_OWN_PREFIX})[-\s#]*+)?(?P<first>{NUMBER})(?:\.[x*](?![a-z]))?"
    rf"(?:{THROUGH}(?!ac[-\s]?\d+(?!\.?\d))(?:{_OWN_PREFIX}[-\s]*+)?(?P<last>{NUMBER}))?(?P<unit>{_UNIT})?"
    r"|(?P<open>[(（\[])|(?P<close>[)）\]])|(?P<stop>[;；])"
    rf"|<br ?/?>|(?P<word>{_DATE}|[a-z§#][a-z\d]*+(?:[-/.:#][a-z\d]++)*+|\d[a-z\d.]*+|[^\W\d_a-z]+?)"
)
# `4.1, 4.2`, as Kiro writes a list: nothing in it is in doubt.
_USUAL_NUMBER = re.compile(r"[1-9][0-9]{0,8}\.[1-9][0-9]{0,8}")
_USUAL_LIST = re.compile(rf" *+(?<![^\W_]){_USUAL_NUMBER.pattern}(?:, {_USUAL_NUMBER.pattern})*+ *+")
_JOINER = re.compile(rf"and|or|plus|y|e|et|und|[と和及与]|{WORD}", re.IGNORECASE)
# What numbers things other than this spec's requirements: `Property 7`, `NFR 1.2`, `other-spec 3.1`.
_OTHER_SERIES = re.compile(
    r"(?i:propert(?:y|ies)|phases?|steps?|sections?|specs?|design|issues?|versions?|v|[§#].*|.*[-/].*)"
    r"|(?!ALL$)[A-Z]{2}.*"
)
# What stands before the requirement word in a series of its own: `Technical Requirement 1`.
_QUALIFIER = re.compile(
    r"(?:technical|security|performance|business|non.?functional|非機能|非功能性?|技術|技术) ?$",
    re.IGNORECASE,
)
_CRITERIA = re.compile(r"ac\d*|criteri(?:a|on)", re.IGNORECASE)
# A word with a capital names a product, as in `Python 3.11`, unless it is one of these.
_LEAD_IN = re.compile(
    r"all|also|see|partial(?:ly)?|(?:support|cover|enable|validate|implement)s?|verif(?:y|ies)|criteri(?:a|on)",
    re.IGNORECASE,
)
_THROUGH_CRITERION = re.compile(rf"{THROUGH}ac[- ]?", re.IGNORECASE)
_TASK_WORD = ("task", "タスク", "任务")
_DIGITS = re.compile(r"\d+")


@lru_cache(maxsize=4096)
def canonical(number: str) -> str:
    """Without padding, and in one letter case: `04-BIS` is `4-bis`."""
    return _DIGITS.sub(lambda digits: str(int(digits[0])), number).lower()


def in_order(id: str) -> tuple[list[int], str]:
    return [int(digits) for digits in _DIGITS.findall(id)], id


def cited(path: str, lines: LineTable, start: int, end: int, *, tasks: bool = False) -> list[Citation]:
    """The requirements, or else the tasks, that a stretch of text names by number."""
    if not _USUAL_LIST.fullmatch(lines.text, start, end):
        return _cited_in_prose(path, lines, start, end, tasks)
    numbers = _USUAL_NUMBER.finditer(lines.text, start, end)
    return [Citation(number[0], Anchor(path, span=lines.span(*number.span()))) for number in numbers]


def _cited_in_prose(path: str, lines: LineTable, start: int, end: int, tasks: bool) -> list[Citation]:
    tokens = [token for token in re.compile(_TOKEN).finditer(lines.text, start, end) if token[0][0] != "<"]
    depth, foreign, previous = 0, False, ""
    found: list[Citation] = []
    requirement = ""  # The whole requirement that was named last.
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token["open"] or token["close"] or token["stop"]:
            depth = max(0, depth + bool(token["open"]) - bool(token["close"]))
            foreign = foreign and bool(token["open"] and previous)
            previous = ""
        elif word := token["word"]:
            if not _JOINER.fullmatch(word):
                previous = word
                touches = following and not lines.text[token.end() : following.start()].strip(" \t:-")
                foreign = bool(touches and _OTHER_SERIES.fullmatch(word))
        elif token["unit"] is None:
            prefix = (token["prefix"] or "").lower()
            if prefix:
                # `other-spec Requirement 3`
                foreign = (foreign and "-" in previous) or prefix.startswith(_TASK_WORD) != tasks
                foreign = foreign or bool(
                    _QUALIFIER.search(lines.text, max(start, token.start() - 20), token.start())
                )
            is_whole = "." not in token["first"]
            if is_whole and _CRITERIA.fullmatch(prefix or previous):
                # `Req 4 AC 1, 2` names neither Requirement 1 nor 2.
                previous = "ac"
                if requirement and not foreign:
                    _narrow(found, requirement, list(_ends(path, lines, token, True)), lines)
                continue
            firm = _is_firm(token, following, previous, depth, tasks)
            # A remark in brackets is full of counts and versions, so only what looks like a criterion counts.
            if not foreign and (firm or not is_whole or not depth):
                found += _ends(path, lines, token, firm)
            requirement = canonical(token["first"]) if prefix and is_whole and firm and not foreign else ""
            # In `Decisions 1, 2` the word goes for both.
            previous = previous if depth or (is_whole and not prefix) else ""
    return found


def _narrow(found: list[Citation], requirement: str, ends: list[Citation], lines: LineTable) -> None:
    """`R4-AC1` cites criterion 4.1 and not all of Requirement 4."""
    if found[-1].id == requirement:
        found.pop()
    for end in ends:
        since = f"{requirement}.{end.since}" if end.since else ""
        before, span = found[-1].anchor.span if found else None, end.anchor.span
        if before and span:
            between = lines.offset(before.line, before.end_column), lines.offset(span.line, span.column)
            if _THROUGH_CRITERION.fullmatch(lines.text, *between):
                since = found[-1].id
        found.append(replace(end, id=f"{requirement}.{end.id}", since=since, is_guess=True))


def _is_firm(
    token: re.Match[str], following: re.Match[str] | None, word: str, depth: int, tasks: bool
) -> bool:
    """Whether a number can only be a reference. `word` is the last one since the number before."""
    prefix = (token["prefix"] or "").lower()
    if prefix == "ac" or ((depth or tasks) and word):
        return False
    if prefix:
        return True
    if "." in token["first"]:
        # `Python 3.11`, `OAuth 2.0`
        is_version = word[:1].isupper() and not _LEAD_IN.fullmatch(word)
        return not is_version and not token["first"].endswith(".0")
    counts = following and following["word"] and not _JOINER.fullmatch(following["word"])
    adjoins = following and not token.string[token.end() : following.start()].strip()
    return not (depth or word or (counts and adjoins))


def _ends(path: str, lines: LineTable, token: re.Match[str], firm: bool) -> Iterator[Citation]:
    first = canonical(token["first"])
    yield Citation(first, Anchor(path, span=lines.span(*token.span("first"))), "", firm)
    if token["last"]:
        last = canonical(token["last"])
        stem, _, ending = first.rpartition(".")
        if stem and last.isdecimal() and " " in token.string[token.end("first") : token.start("last")]:
            firm = False  # `4.1 — 200 OK`
        if stem and last.isdecimal() and ending.isdecimal() and int(last) > int(ending):
            last = f"{stem}.{last}"  # `4.1-3`
        yield Citation(last, Anchor(path, span=lines.span(*token.span("last"))), first, firm)
