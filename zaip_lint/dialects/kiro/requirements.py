"""`requirements.md`: requirement headings, and the numbered criteria under them."""

import re
from collections.abc import Iterator

from msgspec import Struct

from zaip_lint.api import Anchor, File, Markdown, Node, Role
from zaip_lint.dialects.checklists.documents import markdown_of
from zaip_lint.dialects.checklists.folders import folder_of
from zaip_lint.dialects.checklists.items import indent_of, list_item, title_of
from zaip_lint.dialects.kiro.numbers import NUMBER, WORD, canonical
from zaip_lint.dialects.kiro.records import CRITERION, DOCUMENT, REQUIREMENT, KiroFile

_WORDED = re.compile(rf"[\W_]*+(?:\d[\d.]*+ +)?{WORD}[- #]*+(?P<id>{NUMBER})(?![-–]\d)", re.IGNORECASE)
_NUMBERED = re.compile(rf"[\W_]*+(?P<id>{NUMBER})", re.IGNORECASE)
_SECTION = re.compile(rf"(?<![a-z]){WORD}(?![a-z])", re.IGNORECASE)
_DOTTED = re.compile(rf"[\s*_]*+(?:AC[- ]?|R)?(?=\d+[-a-z]*\.\d)(?P<id>{NUMBER})(?!%)")
_EARS = re.compile(r"(?<![A-Za-z])(?:(?i:shall)|WHEN|THEN)(?![A-Za-z])")
_INSERTED = re.compile(r"(?P<id>\d{1,9}-?(?:bis|ter|[a-z]))[.)] ")


class _Entry(Struct, frozen=True):
    id: str
    anchor: Anchor
    title: str
    is_dotted: bool = False


class _Section(Struct, frozen=True):
    """A heading that carries a number, and the lines under it."""

    entry: _Entry
    lines: range


def read(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    sections = list(_sections(file, markdown, _WORDED)) or list(_bare_sections(file, markdown))
    nodes: list[Node] = []
    defined: set[str] = set()
    for section, parts in _nested(sections):
        requirement = section.entry
        nodes.append(_node(file, requirement, None))
        lists = [[part.entry for part in parts]] if parts else _lists(file, markdown, section)
        for entries in lists:
            # Under a heading that is a duplicate, repeated numbers are part of that one fault.
            restarts = requirement.id in defined or _may_be_notes(entries, requirement.id)
            fresh = [entry for entry in entries if not (restarts and entry.id in defined)]
            nodes += (_node(file, entry, requirement.id) for entry in fresh)
            defined.update(entry.id for entry in fresh)
        defined.add(requirement.id)
    others = tuple(sorted(set(_other_numbers(markdown)) - defined))
    yield KiroFile(kind=DOCUMENT, anchor=file.anchor, scope=folder_of(file.path), other_numbers=others)
    yield from nodes


def _may_be_notes(entries: list[_Entry], requirement: str) -> bool:
    """Notes and steps count from 1 for themselves, and do not read like criteria."""
    from_one = bool(entries) and entries[0].id == f"{requirement}.1"
    return from_one and not any(entry.is_dotted or _EARS.search(entry.title) for entry in entries)


def _node(file: File, entry: _Entry, parent: str | None) -> Node:
    return Node(
        kind=CRITERION if parent else REQUIREMENT,
        id=entry.id,
        anchor=entry.anchor,
        scope=folder_of(file.path),
        role=Role.CRITERION if parent else Role.REQUIREMENT,
        title=entry.title,
        parent=parent,
    )


def _sections(file: File, markdown: Markdown, pattern: re.Pattern[str]) -> Iterator[_Section]:
    for heading in markdown.headings:
        if not heading.underlined and (found := pattern.match(heading.text)):
            anchor = file.span(heading.line, heading.column + found.start("id"), len(found["id"]))
            entry = _Entry(canonical(found["id"]), anchor, title_of(heading.text[found.end() :]))
            yield _Section(entry, range(heading.line + 1, heading.end_line + 1))


def _bare_sections(file: File, markdown: Markdown) -> Iterator[_Section]:
    """`### 4. Export`, under a heading with the requirement word. The title of the file does not count."""
    holders = (h for h in reversed(markdown.headings) if h.level > 1 and _SECTION.search(h.text))
    spans = [range(holder.line + 1, holder.end_line + 1) for holder in holders]
    first_held_by: dict[str, range] = {}
    for section in _sections(file, markdown, _NUMBERED):
        line = section.lines.start - 1
        while spans and spans[-1].stop <= line:
            spans.pop()
        # Another part, such as the non-functional requirements, may count from 1 again.
        if spans and line in spans[-1] and first_held_by.setdefault(section.entry.id, spans[-1]) == spans[-1]:
            yield section


def _nested(sections: list[_Section]) -> list[tuple[_Section, list[_Section]]]:
    """Each requirement, with the headings under it that extend its number: those are its criteria."""
    found: list[tuple[_Section, list[_Section]]] = []
    for section in sections:
        outer, parts = found[-1] if found else (None, [])
        if outer is None or section.lines.start - 1 not in outer.lines:
            found.append((section, []))
        elif section.entry.id.rpartition(".")[0] == outer.entry.id:
            parts.append(section)
        elif "." not in section.entry.id and section.entry.id != outer.entry.id:
            # A heading that is one level too deep.
            found[-1] = (_Section(outer.entry, range(outer.lines.start, section.lines.start - 1)), parts)
            found.append((section, []))
    return found


def _lists(file: File, markdown: Markdown, section: _Section) -> Iterator[list[_Entry]]:
    """The criteria of each top-level list."""
    id = section.entry.id
    for numbers in _top_level_lines(markdown, section.lines):
        entries = [entry for number in numbers if (entry := _criterion(file, markdown, number, id))]
        if len(entries) > 1 and len({entry.id for entry in entries}) == 1 and _is_numbered(markdown, numbers):
            entries = [_Entry(f"{id}.{n}", entry.anchor, entry.title) for n, entry in enumerate(entries, 1)]
        yield entries


def _is_numbered(markdown: Markdown, numbers: list[int]) -> bool:
    return any((item := list_item(markdown.visible.line(number))) and item.number for number in numbers)


def _top_level_lines(markdown: Markdown, numbers: range) -> Iterator[list[int]]:
    """The lines that open an item or begin with a dotted number, in runs that other text separates."""
    run: list[int] = []
    inner = None  # From this indentation on, a line is part of the item above.
    for number in numbers:
        line = markdown.visible.line(number)
        if not line.strip() or (inner is not None and indent_of(line) >= inner):
            continue
        item = list_item(line)
        if item and not item.number and not _DOTTED.match(line, item.start):
            # A caption may be a bullet, with the criteria under it; under a criterion it is a detail.
            if not run or line.rstrip(" *").endswith(":"):
                yield run
                run, inner = [], None
        elif item or _DOTTED.match(line.lstrip("#")) or _INSERTED.match(line):
            run.append(number)
            inner = indent_of(line) + 2
        elif line.startswith(("#", "**")) or not markdown.visible.line(number - 1).strip():
            yield run
            run, inner = [], None
    yield run


def _criterion(file: File, markdown: Markdown, number: int, requirement: str) -> _Entry | None:
    line = markdown.visible.line(number)
    item = list_item(line)
    found = _DOTTED.match(line, item.start if item else len(line) - len(line.lstrip("#")))
    if found and found["id"].rpartition(".")[0].lstrip("0") == requirement.lstrip("0"):
        written, start, rest = found["id"], found.start("id"), found.end()
    elif item and item.number:
        written, start, rest = item.number, line.index(item.number), item.start
    elif found := _INSERTED.match(line):
        written, start, rest = found["id"], 0, found.end()
    else:
        return None
    id = f"{requirement}.{canonical(written.rpartition('.')[2])}"
    return _Entry(id, file.span(number, start + 1, len(written)), title_of(line[rest:]), "." in written)


def _other_numbers(markdown: Markdown) -> Iterator[str]:
    for heading in markdown.headings:
        found = _WORDED.match(heading.text) or _NUMBERED.match(heading.text)
        if found:
            yield canonical(found["id"])
    for number in range(1, len(markdown.visible) + 1):
        line = markdown.visible.line(number)
        item = list_item(line)
        found = _DOTTED.match(line, item.start if item else 0)
        if found and found["id"].replace(".", "").isdecimal():
            yield canonical(found["id"])
