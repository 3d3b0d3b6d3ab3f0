"""`requirements.md` and `bugfix.md`: which headings are requirements, and the criteria of each."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from zaip_lint.api import File, Markdown, Node, Role, RuleName, Severity
from zaip_lint.dialects.checklists.folders import folder_of, markdown_of, name_of
from zaip_lint.dialects.checklists.items import title_of
from zaip_lint.dialects.checklists.linking import exempt
from zaip_lint.dialects.kiro.criteria import EARS, Numbered, criteria_lists, dotted_number
from zaip_lint.dialects.kiro.numbers import NUMBER, WORD, canonical
from zaip_lint.dialects.kiro.properties import stated_properties
from zaip_lint.dialects.kiro.records import CRITERION, DOCUMENT, REQUIREMENT, KiroFile

_WORDED = re.compile(rf"[\W_]*+(?:\d[\d.]*+ +)?{WORD}[- #]*+(?P<id>{NUMBER})(?![-–]\d)", re.IGNORECASE)
_NUMBERED = re.compile(rf"[\W_]*+(?P<id>{NUMBER})", re.IGNORECASE)
_SECTION = re.compile(rf"(?<![a-z]){WORD}(?![a-z])", re.IGNORECASE)
_CAPTION = re.compile(r"crit[eéè]r|kriteri|критери|受け?入|[验驗]收|수용|인수|승인", re.IGNORECASE)
_OWN_ID = re.compile(r"[\W_]*+[A-Z]{2,4}-\d")
# The parts of a bugfix spec, which Kiro numbers 1, 2 and 3.
_BEHAVIOUR = re.compile(r"(?:(current)|(expected)|(unchanged)) behaviou?r", re.IGNORECASE)


class _Section(Struct, frozen=True):
    """A heading that stands for a number, and the lines under it."""

    entry: Numbered
    lines: range


def read(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    worded = list(_sections(file, markdown, _WORDED))
    bare = [] if worded else list(_bare_sections(file, markdown))
    nodes, empty = _defined(file, markdown, _nested(worded or bare))
    if not nodes and _is_bugfix(file, markdown):
        nodes = _bugfix(file, markdown)
    yield KiroFile(
        kind=DOCUMENT,
        anchor=file.anchor,
        scope=folder_of(file.path),
        other_numbers=tuple(sorted(set(_other_numbers(markdown)) - {node.id for node in nodes})),
        sections=tuple(section.entry.id for section in empty if bare and _is_outline(markdown, section)),
        properties=stated_properties(file.lines),
    )
    # The link would exempt these too, but here it is done once and cached.
    parents = {node.parent for node in nodes}
    for node in nodes:
        has_criteria = node.kind == REQUIREMENT and node.id in parents
        yield exempt(node, RuleName.WITHOUT_CRITERIA) if has_criteria else node


def _defined(
    file: File, markdown: Markdown, sections: Sequence[tuple[_Section, list[_Section]]]
) -> tuple[list[Node], list[_Section]]:
    """The requirements with their criteria, and the sections that have no criteria."""
    nodes: list[Node] = []
    empty: list[_Section] = []
    defined: set[str] = set()
    starts = [section.lines.start - 1 for section, _ in sections] + [len(markdown.visible) + 1]
    levels = {heading.line: heading.level for heading in markdown.headings}
    for (section, parts), next_start in zip(sections, starts[1:], strict=True):
        requirement = section.entry
        nodes.append(_node(file, requirement, None))
        if parts:
            lists = [[part.entry for part in parts]]
        else:
            lists = list(criteria_lists(file, markdown, section.lines, requirement.id))
        lists = lists or _lists_beside(file, markdown, section, next_start, levels)
        if not lists:
            empty.append(section)
        for entries in lists:
            # Under a heading that is a duplicate, repeated numbers are part of that one fault.
            restarts = requirement.id in defined or _may_be_notes(entries, requirement.id)
            fresh = [entry for entry in entries if not (restarts and entry.id in defined)]
            nodes += (_node(file, entry, requirement.id) for entry in fresh)
            defined.update(entry.id for entry in fresh)
        defined.add(requirement.id)
    return nodes, empty


def _lists_beside(
    file: File, markdown: Markdown, section: _Section, next_start: int, levels: dict[int, int]
) -> list[list[Numbered]]:
    """The criteria under an `Acceptance Criteria` that is written at the requirement's own level."""
    level = levels[section.lines.start - 1]
    starts = [line for line in range(section.lines.stop, next_start) if levels.get(line, level + 1) <= level]
    for start, stop in zip(starts, [*starts[1:], next_start], strict=False):
        heading = markdown.visible.line(start)
        is_caption = _CAPTION.search(heading)
        is_another_part = not is_caption and (_SECTION.search(heading) or _NUMBERED.match(heading))
        if levels[start] < level or is_another_part:
            break
        lists = list(criteria_lists(file, markdown, range(start + 1, stop), section.entry.id))
        if lists and (is_caption or EARS.search(lists[0][0].title)):
            return lists
    return []


def _is_bugfix(file: File, markdown: Markdown) -> bool:
    parts = {found.lastindex for heading in markdown.headings if (found := _BEHAVIOUR.search(heading.text))}
    return name_of(file.path) == "bugfix.md" or len(parts) == _BEHAVIOUR.groups


def _bugfix(file: File, markdown: Markdown) -> list[Node]:
    """Clause 2.1 is a criterion of a requirement 2, which stands at the heading above its first clause."""
    nodes: dict[str, Node] = {}
    repeats: list[Node] = []
    ends = [heading.line for heading in markdown.headings[1:]] + [len(markdown.visible) + 1]
    for heading, end in zip(markdown.headings, ends, strict=False):
        lines = range(heading.line + 1, end)
        anchor = file.span(heading.line, heading.column, len(heading.text))
        for id in _bugfix_parts(markdown, heading.text, lines):
            entries = [entry for entries in criteria_lists(file, markdown, lines, id) for entry in entries]
            entries = [entry for entry in entries if entry.is_dotted] or entries
            # What describes the defect is nothing to build.
            overrides: dict[str, Severity | None] = {RuleName.DUPLICATE_ID: Severity.WARNING}
            if id == "1":
                overrides[RuleName.UNCOVERED_REQUIREMENT] = None
            if entries:
                requirement = _node(file, Numbered(id, anchor, title_of(heading.text)), None)
                nodes.setdefault(id, replace(requirement, overrides=overrides))
            for entry in entries:
                criterion = replace(_node(file, entry, id), overrides=overrides)
                if nodes.setdefault(entry.id, criterion) is not criterion:
                    repeats.append(criterion)
    return [*nodes.values(), *repeats]


def _bugfix_parts(markdown: Markdown, heading: str, lines: range) -> list[str]:
    """The first numbers of the clauses under a heading: as written, or else as the heading implies."""
    clauses = [found for number in lines if (found := dotted_number(markdown.visible.line(number)))]
    behaviour = _BEHAVIOUR.search(heading)
    if behaviour and not clauses:
        return [str(behaviour.lastindex)]
    ids = [canonical(found["id"]).partition(".")[0] for found in clauses]
    stated = [id for id, found in zip(ids, clauses, strict=True) if EARS.search(found.string)]
    # Translated clauses have no SHALL, but begin with the first of their part.
    firsts = [id for id, found in zip(ids, clauses, strict=True) if found["id"] == f"{id}.1"]
    return [id for id in dict.fromkeys(stated or firsts) if len(id) <= 2]


def _is_outline(markdown: Markdown, section: _Section) -> bool:
    """Whether a heading only numbers a part of the document, or holds items with IDs such as `FR-3`."""
    return "." in section.entry.id or any(_OWN_ID.match(markdown.visible.line(n)) for n in section.lines)


def _may_be_notes(entries: list[Numbered], requirement: str) -> bool:
    """Notes and steps count from 1 for themselves, and do not read like criteria."""
    from_one = bool(entries) and entries[0].id == f"{requirement}.1"
    return from_one and not any(entry.is_dotted or EARS.search(entry.title) for entry in entries)


def _node(file: File, entry: Numbered, parent: str | None) -> Node:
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
            entry = Numbered(canonical(found["id"]), anchor, title_of(heading.text[found.end() :]))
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


def _other_numbers(markdown: Markdown) -> Iterator[str]:
    for heading in markdown.headings:
        found = _WORDED.match(heading.text) or _NUMBERED.match(heading.text)
        if found:
            yield canonical(found["id"])
    for found in map(dotted_number, markdown.visible):
        if found and found["id"].replace(".", "").isdecimal():
            yield canonical(found["id"])
