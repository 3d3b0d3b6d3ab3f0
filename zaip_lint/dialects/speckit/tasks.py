"""`tasks.md`: its tasks, the stories that they serve and what they wait for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from zaip_lint.api import File, Markdown, Node, Role, RuleName, Severity
from zaip_lint.dialects.checklists.citations import Citation, CitingNode
from zaip_lint.dialects.checklists.folders import folder_of, markdown_of
from zaip_lint.dialects.checklists.items import title_of
from zaip_lint.dialects.speckit import ids, loose_tasks
from zaip_lint.dialects.speckit.blocks import Block, mentions_of, names_another, read_blocks
from zaip_lint.dialects.speckit.definitions import Definition, Form, settled
from zaip_lint.dialects.speckit.notes import noted_tasks
from zaip_lint.dialects.speckit.records import TASK
from zaip_lint.dialects.speckit.templates import document_of

_BEFORE_ID = re.compile(r"(?:\[[PxX]\]|\[US\d+\]|[A-Z]{3,12}(?:\*\*)?:|Task |[\W_]){0,12}?(?=T[-\d])")
_TAG = re.compile(r"\[[^\[\]]{2,80}\](?!\()")
_LEADING_TAGS = re.compile(r"^(?:\[[^\[\]]*\](?!\()\s*)+")
_WAITS = re.compile(
    rf"{ids.BEGINS}(?:(?P<after>after)|depends[-\s]+on|blocked[-\s]+by)"
    r"[*_:\s]++(?:tasks?\s+)?(?=T[-\d])",
    re.IGNORECASE,
)
_WAITS_HINT = re.compile(r"[Tt][-\d]")
# `T012 depends on T010` and `passes after T020` do not say what this task waits for.
_OTHER_SUBJECT = re.compile(
    r"(?:\bT\d+[a-z]?(?: [a-z]+){0,3}"
    r"|\b(?:not|never|longer|pass\w*|green|until|fail\w*|again|re-?run)(?: only)?)[ *]+$"
)
_SERVES = re.compile(rf"\b(?i:covers|implements|delivers|serves) (?={ids.STORY_WORD}[- #]?\d)[^.;(\r\n]*")
_LONGEST_RUN = 200
_NEARBY = 24
_USUAL: dict[str, Severity | None] = {
    RuleName.UNTRACED_TASK: None,
    RuleName.STATUS_CONFLICT: None,
    RuleName.RETIRED_REFERENCE: None,
}
# That a heading or a checkbox with no T-ID is a task is a guess.
_GUESSED = _USUAL | {RuleName.DUPLICATE_ID: Severity.WARNING, RuleName.CYCLE: Severity.WARNING}


def read(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    document = document_of(file, markdown)
    if document.is_untouched:
        yield document
        return
    blocks = read_blocks(file, markdown)
    opening = {block: found for block in blocks if (found := _opening(file, markdown, block))}
    _join_parts(opening)
    _drop_summaries(opening)
    opening |= loose_tasks.without_t_ids(file, markdown, blocks, opening)
    opening = {block: opening[block] for block in blocks if block in opening}
    parts: defaultdict[Block | None, list[Block]] = defaultdict(list)
    owners: dict[Block | None, Block | None] = {None: None}
    for block in blocks:
        owners[block] = block if block in opening else owners[block.parent]
        parts[owners[block]].append(block)
    phases = _phases(file, markdown, list(opening), parts[None])
    definitions = [
        definition
        for block, (named, end) in opening.items()
        for definition in _tasks(file, markdown, parts[block], named, end, phases)
    ]
    cites = [
        *_requirements(parts[None]),
        *(c for stories in phases.values() for c in stories),
    ]
    defines = ("T",) if any(definition.is_usual for definition in definitions) else ()
    noted = tuple(noted_tasks(file, markdown, parts[None], opening))
    yield replace(document, cites=tuple(cites), defines=defines, noted=noted)
    yield from settled(definitions)


def _opening(file: File, markdown: Markdown, block: Block) -> tuple[list[Citation], int] | None:
    """The IDs that a checkbox or a heading opens with, and where they end."""
    if not block.level and (block.item is None or block.item.mark is None):
        return None
    text = markdown.visible.text
    before = _BEFORE_ID.match(text, block.start, block.end)
    if before is None:
        return None
    named, end = ids.tasks_at(file.path, markdown.visible, before.end(), block.end, True)
    return (named, end) if named and not text.startswith(("'s", "’s"), end) else None


def _join_parts(opening: dict[Block, tuple[list[Citation], int]]) -> None:
    """`T020-021` is no range where other checkboxes open with `T020-` too."""
    wholes: dict[Block, Citation] = {}
    for block, (named, _) in opening.items():
        if len(named) == 1:
            wholes[block] = named[0]
        elif len(named) == 2 and (joined := ids.joined(*named)):
            wholes[block] = joined
    stems = Counter(id.rpartition("-")[0] for id in {whole.id for whole in wholes.values()})
    for block, whole in wholes.items():
        if stems[whole.id.rpartition("-")[0]] > 1:
            opening[block] = [whole], opening[block][1]


def _drop_summaries(opening: dict[Block, tuple[list[Citation], int]]) -> None:
    """`- [x] T001-T009 are merged` defines nothing where each of them has a checkbox of its own."""
    single = {
        ids.key_of(named[0].id) for block, (named, _) in opening.items() if block.item and len(named) == 1
    }
    for block, (named, _) in list(opening.items()):
        if len(named) > 1 and (block.level or all(ids.key_of(one.id) in single for one in named)):
            del opening[block]


def _phases(
    file: File, markdown: Markdown, tasks: Sequence[Block], prose: Sequence[Block]
) -> dict[Block, list[Citation]]:
    """The stories of each heading that has tasks under it, with those that its text says it covers."""
    lines = markdown.prose
    headings = dict.fromkeys(holder for task in tasks for holder in task.holders() if holder.level)
    phases = {h: list(ids.stories_in(file.path, lines, h.start, h.end, not h.is_foreign)) for h in headings}
    for block in prose:
        if block.parent in phases and block.parent.level > 1 and not (block.level or block.is_foreign):
            for phrase in _SERVES.finditer(lines.text, block.start, block.end):
                phases[block.parent] += ids.stories_in(file.path, lines, *phrase.span(), False)
    return phases


def _requirements(blocks: Sequence[Block]) -> Iterator[Citation]:
    for block in blocks:
        yield from mentions_of(block, block.start)


def _tasks(
    file: File,
    markdown: Markdown,
    parts: Sequence[Block],
    named: Sequence[Citation],
    end: int,
    phases: dict[Block, list[Citation]],
) -> Iterator[Definition]:
    block, item, prose = parts[0], parts[0].item, markdown.prose
    cites = list(_requirements(parts))
    for tag in _TAG.finditer(prose.text, block.start, block.end):
        is_own_id = tag[0] == f"[{named[0].id}]"
        if not is_own_id and tag[0][1:].lstrip("P, ").startswith(("US", "User Stor", "Story")):
            cites += ids.stories_in(file.path, prose, *tag.span(), True)
    # A heading's unknown story is reported once, at the heading.
    cites += (replace(story, firm=False) for holder in block.holders() for story in phases.get(holder, ()))
    depends: list[Citation] = []
    for is_own, citation in _waits(file, markdown, parts, named[0].id, end):
        (depends if is_own else cites).append(citation)
    has_t_id = re.match(ids.TASK, named[0].id) is not None
    is_usual = item is not None and has_t_id
    if not has_t_id:
        depends += loose_tasks.awaited(file, markdown, parts, named[0].id)
    if item is None:
        for citation in loose_tasks.cited_in_fields(file, markdown, parts):
            (cites if citation.id.startswith("US") else depends).append(replace(citation, is_guess=True))
    phase = item.phase if item else loose_tasks.heading_phase(markdown, parts)
    for one in _spelled_out(file, named):
        task = CitingNode(
            kind=TASK,
            id=one.id,
            anchor=one.anchor,
            scope=folder_of(file.path),
            role=Role.TASK,
            title=_LEADING_TAGS.sub("", title_of(markdown.visible.text[end : block.end]).lstrip("] ")),
            status=item.status if item else phase.value,
            phase=phase,
            overrides=_USUAL if is_usual else _GUESSED,
            cites=tuple(cites),
            depends=tuple(depends),
        )
        yield Definition(task, is_usual, _form(markdown, block))
        # What the checkbox gets wrong is one fault, however many tasks it stands for.
        cites, depends = ([replace(c, firm=False) for c in group] for group in (cites, depends))


def _form(markdown: Markdown, block: Block) -> Form:
    if markdown.visible.text.startswith(("~~", "**~~"), block.start):
        return Form.LOOSE
    if block.item is None:
        return Form.HEADING
    return Form.USUAL if block.item.has_box else Form.RARE


def _waits(
    file: File, markdown: Markdown, parts: Sequence[Block], id: str, ids_end: int
) -> Iterator[tuple[bool, Citation]]:
    """The tasks that are named as prerequisites, each with whether they are this task's own."""
    text = markdown.prose.text
    for block in parts:
        start = max(block.start, ids_end)
        if not _WAITS_HINT.search(text, start, block.end):
            continue
        for phrase in _WAITS.finditer(text, start, block.end):
            is_other = _OTHER_SUBJECT.search(text, max(start, phrase.start() - 60), phrase.start())
            named, end = ids.tasks_at(
                file.path, markdown.prose, phrase.end(), block.end, not block.is_foreign
            )
            # `after T004 of spec 012`
            reach = min(block.end, end + _NEARBY)
            is_elsewhere = block.is_foreign and names_another(file, markdown.visible.text, end, reach)
            for one in named:
                is_sequel = phrase["after"] and ids.key_of(one.id) == ids.key_of(id)
                yield not (is_other or is_sequel or is_elsewhere), one


def _spelled_out(file: File, named: Sequence[Citation]) -> Iterator[Citation]:
    """`T012-T015` is four tasks."""
    for one in named:
        first, last = one.since.lstrip("T-"), one.id.lstrip("T-")
        if first.isdecimal() and last.isdecimal():
            between = range(int(first) + 1, int(last))
            if len(between) > _LONGEST_RUN:
                reason = (
                    f"{file.path} has one checkbox for {one.since} to {one.id}; only those two are defined"
                )
                file.unchecked(RuleName.DUPLICATE_ID, reason)
            else:
                stem = one.id.removesuffix(last)
                yield from (Citation(f"{stem}{number:0{len(first)}}", one.anchor) for number in between)
        yield one
