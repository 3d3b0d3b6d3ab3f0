"""Requirement documents: headings define Requirements, and list items under them define criteria."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from zaip_lint.api import File, Link, Markdown, Node, Phase, Relation, Role
from zaip_lint.dialects.zaip import ids, kinds, layout
from zaip_lint.dialects.zaip.readers.fields import Fields
from zaip_lint.dialects.zaip.readers.undefined import note_undefined
from zaip_lint.dialects.zaip.records import Criterion, Requirement, RequirementDocument
from zaip_lint.dialects.zaip.vocabulary import normal

_MARKS = r"[*_`~\[ \t]*+"
_ID_ENDS = r"(?![^\W_]|\w*+-\d)"
_REQUIREMENT = re.compile(rf"{_MARKS}({ids.REQUIREMENT}){_ID_ENDS}")
_CRITERION = re.compile(rf"(?:\[[ xX~-]?\][ \t]*)?{_MARKS}({ids.CRITERION}){_ID_ENDS}")
# What was meant as a heading or an item, but has no space after its mark, or a no-break space.
# It starts at the end of the line before, which is quick to search for; the first line is frontmatter.
_UNSPACED = (
    rf"[\r\n][ \t]*+(\#++|[-+]|\*(?=\xa0))(?![ \t])\xa0*+{_MARKS}"
    rf"((?:REQ|AC)-{ids.NUMBERED_AREA}(?:-\d++)?)"
)
_AFTER_ID = re.compile(r"[*_`~\]]*[\s:.\-–—]*(?:[*_]+\s)?")
_RETIRED = "(retired)"


def is_requirement_document(frontmatter: Any) -> bool:
    return isinstance(frontmatter, dict) and kinds.kind_of_id(str(frontmatter.get("id"))) == kinds.DOCUMENT


def read_requirements(file: File) -> list[Node] | None:
    # Elsewhere, such as among an agent's skills, a folder may be called `requirements` by chance.
    if not file.path.startswith(layout.REQUIREMENTS) and not re.search(rb"REQ(?:UIREMENTS)?-", file.data):
        return None
    frontmatter = file.frontmatter()
    if frontmatter is None:
        problem = "the requirement document has no frontmatter" if file.text.strip() else "the file is empty"
        keys = "schema_version, id, area, title, status and version"
        raise file.malformed(problem, f"put {keys} at the top, between two `---` lines")
    return requirement_nodes(file, frontmatter.value)


def requirement_nodes(file: File, frontmatter: Any) -> list[Node]:
    fields = Fields.checked(file, frontmatter, kinds.DOCUMENT)
    fields.link("source_change", Relation.CITES, kinds.CHANGE)
    document = RequirementDocument(
        id=fields.text("id") or "",
        area=fields.text("area") or "",
        status=normal(fields.text("status") or ""),
        revision=fields.text("version"),
        **fields.node(kinds.DOCUMENT),
    )
    markdown = file.markdown()
    if markdown.problems:
        file.whole = False
    nodes = [document, *_definitions(file, markdown, document)] if isinstance(frontmatter, dict) else []
    _refuse_unspaced(file, markdown, {node.id for node in nodes})
    if nodes:
        note_undefined(file, markdown, nodes)
    return nodes


def _refuse_unspaced(file: File, markdown: Markdown, defined: set[str]) -> None:
    """Markdown takes such a line for prose, so its ID would be lost without a word."""
    for match in re.finditer(_UNSPACED, markdown.visible.text):
        mark, id = match.groups()
        # `#REQ-A-001` may well be a tag.
        if (
            id not in defined
            and id.startswith("REQ" if "#" in mark else "AC")
            and match[0].strip() != f"#{id}"
        ):
            raise file.malformed(
                f"{id} is not defined, since no ordinary space follows the `{mark}` before it",
                f"type a space after `{mark}`",
                line=markdown.visible.position(match.start(1))[0],
            )


def _definitions(file: File, markdown: Markdown, document: Node) -> Iterator[Node]:
    headings = [(h, match) for h in markdown.headings if (match := _REQUIREMENT.match(h.text))]
    item_lines = [item.line for item in markdown.items]
    for index, (heading, match) in enumerate(headings):
        title = _words_after(heading.text, match.end())
        requirement = Requirement(
            kind=kinds.REQUIREMENT,
            id=match[1],
            anchor=file.span(heading.line, heading.column + match.start(1), len(match[1])),
            scope=document.scope,
            role=Role.REQUIREMENT,
            title=title,
            phase=Phase.RETIRED if _says_retired(title) else None,
            parent=document.id or None,
            revision=document.revision,
        )
        yield requirement
        end = heading.end_line + 1
        if index + 1 < len(headings):
            end = min(end, headings[index + 1][0].line)
        for number in range(bisect_left(item_lines, heading.line + 1), bisect_left(item_lines, end)):
            if criterion := _criterion(file, markdown, number, requirement):
                yield criterion


def _criterion(file: File, markdown: Markdown, number: int, under: Node) -> Node | None:
    items = markdown.items
    item = items[number]
    match = _CRITERION.match(item.text)
    if match is None:
        return None
    # Sub-items belong to its wording, up to the first that is a criterion itself.
    end = item.end_line + 1
    for later in range(number + 1, len(items)):
        if items[later].line >= end or _CRITERION.match(items[later].text):
            end = min(end, items[later].line)
            break
    lines = [item.text, *(markdown.visible.line(line) for line in range(item.line + 1, end))]
    wording = _words_after(" ".join(lines), match.end())
    anchor = file.span(item.line, item.column + match.start(1), len(match[1]))
    owner = "REQ" + match[1].removeprefix("AC").rpartition("-")[0]
    retired = not under.live or _says_retired(item.text) or _says_retired(wording)
    return Criterion(
        kind=kinds.CRITERION,
        id=match[1],
        anchor=anchor,
        scope=under.scope,
        role=Role.CRITERION,
        title=wording,
        phase=Phase.RETIRED if retired else None,
        parent=owner,
        revision=under.revision,
        links=()
        if owner == under.id
        else (Link(Relation.STANDS_UNDER, under.id, (kinds.REQUIREMENT,), anchor),),
    )


def _words_after(text: str, end_of_id: int) -> str:
    separator = _AFTER_ID.match(text, end_of_id)
    return " ".join(text[separator.end() if separator else end_of_id :].split())


def _says_retired(text: str) -> bool:
    return text.rstrip(" \t*_~.").lower().endswith(_RETIRED)
