"""The numbered criteria in the lines under a requirement's heading."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from zaip_lint.api import Anchor, File, Markdown
from zaip_lint.dialects.checklists.items import indent_of, is_rule, list_item, title_of
from zaip_lint.dialects.kiro.numbers import NUMBER, canonical

DOTTED = re.compile(rf"[\s*_]*+(?:AC[- ]?|R)?(?=\d+[-a-z]*\.\d)(?P<id>{NUMBER})(?!%)")
EARS = re.compile(r"(?<![A-Za-z])(?:(?i:shall)|WHEN|THEN)(?![A-Za-z])")
_DOT_AND_DIGIT = re.compile(r"\.\d")
_INSERTED = re.compile(r"(?P<id>\d{1,9}-?(?:bis|ter|[a-z]))[.)] ")


class Numbered(Struct, frozen=True):
    """A requirement or a criterion."""

    id: str
    anchor: Anchor
    title: str
    is_dotted: bool = False


def criteria_lists(file: File, markdown: Markdown, lines: range, id: str) -> Iterator[list[Numbered]]:
    """The criteria of each top-level list in the lines of one requirement."""
    for numbers in _top_level_lines(markdown, lines):
        entries = [entry for number in numbers if (entry := _criterion(file, markdown, number, id))]
        if len(entries) > 1 and len({entry.id for entry in entries}) == 1 and _is_numbered(markdown, numbers):
            entries = [replace(entry, id=f"{id}.{n}", is_dotted=False) for n, entry in enumerate(entries, 1)]
        if entries:
            yield entries


def dotted_number(line: str) -> re.Match[str] | None:
    """The `4.2` that a line, a list item or a heading begins with."""
    if not _DOT_AND_DIGIT.search(line):
        return None
    item = list_item(line)
    return DOTTED.match(line, item.start if item else len(line) - len(line.lstrip("#")))


def _is_numbered(markdown: Markdown, numbers: list[int]) -> bool:
    return any((item := list_item(markdown.visible.line(number))) and item.number for number in numbers)


def _top_level_lines(markdown: Markdown, numbers: range) -> Iterator[list[int]]:
    """The lines that open an item or begin with a dotted number, in runs that other text separates."""
    run: list[int] = []
    inner = None  # From this indentation on, a line is part of the item above.
    nested = ""  # The number of the last such line.
    for number in numbers:
        line = markdown.visible.line(number)
        if not line.strip():
            continue
        if inner is not None and indent_of(line) >= inner:
            written = _number_of(line)
            last = _number_of(markdown.visible.line(run[-1]))
            # A list of its own counts from 1. One that goes on counting is only indented by mistake.
            if _follows(written, last) and not _follows(written, nested):
                run.append(number)
                nested = ""
            elif written:
                nested = written
            continue
        item = list_item(line)
        if item and not item.number and not DOTTED.match(line, item.start):
            # A caption may be a bullet, with the criteria under it; under a criterion it is a detail.
            if not run or line.rstrip(" *").endswith(":"):
                yield run
                run, inner = [], None
        elif item or DOTTED.match(line.lstrip("#")) or _INSERTED.match(line):
            run.append(number)
            inner, nested = indent_of(line) + 2, ""
        elif line.startswith(("#", "**")) or not markdown.visible.line(number - 1).strip():
            yield run
            run, inner = [], None
    yield run


def _number_of(line: str) -> str:
    item = list_item(line)
    if item and item.number:
        return item.number
    found = dotted_number(line)
    return found["id"] if found else ""


def _follows(number: str, before: str) -> bool:
    """Whether it is the next number: 3 after 2, or 4.3 after 4.2."""
    stem, dot, last = before.rpartition(".")
    return last.isdecimal() and number == f"{stem}{dot}{int(last) + 1}"


def _criterion(file: File, markdown: Markdown, number: int, requirement: str) -> Numbered | None:
    line = markdown.visible.line(number)
    item = list_item(line)
    found = dotted_number(line)
    if found and found["id"].rpartition(".")[0].lstrip("0") == requirement.lstrip("0"):
        written, start, rest = found["id"], found.start("id"), found.end()
    elif item and item.number:
        written, start, rest = item.number, line.index(item.number), item.start
    elif found := _INSERTED.match(line):
        written, start, rest = found["id"], 0, found.end()
    else:
        return None
    id = f"{requirement}.{canonical(written.rpartition('.')[2])}"
    text = line[rest:]
    if not line.startswith("#"):
        text = " ".join([text, *_wrapped_lines(markdown, number, requirement)])
    return Numbered(id, file.span(number, start + 1, len(written)), title_of(text), "." in written)


def _wrapped_lines(markdown: Markdown, first: int, requirement: str) -> Iterator[str]:
    for number in range(first + 1, len(markdown.visible) + 1):
        line = markdown.visible.line(number)
        if not line.strip() or line.startswith(("#", "**", "|", ">")) or is_rule(line) or list_item(line):
            return
        found = dotted_number(line)
        if _INSERTED.match(line) or (found and canonical(found["id"]).startswith(f"{requirement}.")):
            return
        yield line
