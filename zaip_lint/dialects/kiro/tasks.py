"""`tasks.md`: checkboxes, and the labels that belong to them."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from zaip_lint.api import Anchor, File, Markdown, Node, Role, RuleName, Severity, Wording, counted
from zaip_lint.dialects.checklists.citations import Citation
from zaip_lint.dialects.checklists.folders import folder_of, markdown_of
from zaip_lint.dialects.checklists.items import ListItem, indent_of, is_rule, list_item, title_of
from zaip_lint.dialects.kiro.labels import labels
from zaip_lint.dialects.kiro.numbers import canonical
from zaip_lint.dialects.kiro.properties import STATEMENT, cited_properties
from zaip_lint.dialects.kiro.records import TASK, TASKS, KiroTask

_NUMBER = re.compile(
    r"(?:\*\*|__|~~)?(?P<word>(?:task|タスク|任务) ?)?"
    r"(?P<id>\d{1,9}(?:\.\d{1,9}){0,8}(?:-?(?:bis|ter)|[a-z]\d?)?)(?P<stop>\\?[.:)])?(?:\*\*|__)?"
    r"(?P<colon>(?(word)[:：]|(?<=[*_])[:：.]))?(?:(?(colon)|(?!))|(?=\s|$)|(?<=[.:])(?=[^\x00-\x7f]))",
    re.IGNORECASE,
)
_OTHER_ID = re.compile(r"(?<![A-Za-z])[A-Z]{1,5}-?\d+(?:\.\d+)*")
# What has the shape of a label, whatever its word: `_Delivers: 4.1, 4.2_`, or `(R4.1)`.
_LIKE_A_LABEL = re.compile(
    r"^\s*+(?:[-*+] ++)?"
    r"(?:[_*`]++[^\W\d_][^\d:：]{1,30}+[:：][\s_*`]*+\d{1,2}\.\d{1,2}[\d\s.,、–-]*+[_*`]*+\s*+$"
    r"|[^\W\d_][^\d:：]{1,30}+[:：] ?\d{1,2}\.\d{1,2}(?:, ?\d{1,2}\.\d{1,2})++\s*+$)"
    r"|[(\[](?:R|AC)[- ]?\d{1,2}\.\d"
)
# No label, statement or likeness of a label does without one.
_COLON_OR_DIGIT = re.compile(r"[:：\d]")
_CHECKPOINT = re.compile(
    r"check-? ?point|チェックポイント|检查点|檢查點|체크포인트|punto de control", re.IGNORECASE
)


@dataclass(eq=False)
class _Draft:
    item: ListItem
    id: str
    anchor: Anchor
    title: str
    # `**Task 1**: Export` is also how a summary speaks of a task.
    may_be_summary: bool = False
    parent: "_Draft | None" = None
    repeats_an_id: bool = False
    has_children: bool = False
    labelled: bool = False
    cites: list[Citation] = field(default_factory=list)
    depends: list[Citation] = field(default_factory=list)
    properties: list[Citation] = field(default_factory=list)
    # An ID such as `FR-3` in a label that cites no number.
    other_id: str = ""
    # The lines that look like a label and were not read as one.
    unread: list[int] = field(default_factory=list)

    def lineage(self) -> Iterator["_Draft"]:
        draft: _Draft | None = self
        while draft:
            yield draft
            draft = draft.parent


def read(file: File) -> Iterator[Node]:
    drafts = _drafts(file, markdown_of(file))
    uses_labels = any(draft.labelled for draft in drafts)
    uses_numbers = any(draft.id for draft in drafts)
    summarised = {draft.id for draft in drafts if draft.may_be_summary}
    other_id = next((draft.other_id for draft in drafts if draft.other_id), "")
    if other_id and not any(draft.cites for draft in drafts):
        file.unchecked(
            RuleName.UNKNOWN_REFERENCE, f"{file.path} cites IDs such as {other_id}, not numbers such as 1.2"
        )
    elif not uses_labels and (unread := [number for draft in drafts for number in draft.unread]):
        reason = f"may cite requirements on line {unread[0]}, but not as in `_Requirements: 1.2_`"
        file.unchecked(RuleName.UNKNOWN_REFERENCE, f"{file.path} {reason}")
    for draft in drafts:
        # Beside numbered tasks, a checkbox with neither number nor label belongs to some checklist.
        if draft.id or draft.cites or not uses_numbers:
            yield _task(file, draft, uses_labels, draft.id in summarised)


def _drafts(file: File, markdown: Markdown) -> list[_Draft]:
    headings = {heading.line for heading in markdown.headings if not heading.underlined}
    drafts: list[_Draft] = []
    latest: dict[str, _Draft] = {}
    around: list[_Draft] = []
    strays: list[int] = []
    for number, line in enumerate(markdown.prose, 1):
        if number in headings:
            around.clear()
        if number in headings or not line.strip():
            continue
        item = list_item(line)
        if not item and (is_rule(line) or _opens_prose(markdown, number)):
            around.clear()
        begins = item.start if item else 0
        draft = _draft(file, markdown, number, item, latest) if item and item.has_box else None
        indent = item.indent if item else indent_of(line)
        # A label that is not indented still belongs to the task above it.
        while len(around) > (0 if draft else 1) and around[-1].item.indent >= indent:
            around.pop()
        if draft and (draft.id or not around):
            _place(draft, latest)
            drafts.append(draft)
            around.append(draft)
        if not _COLON_OR_DIGIT.search(markdown.visible.line(number)):
            continue
        if around:
            _read_labels(file, markdown, number, begins, around[-1])
        elif _is_stray_label(file, markdown, number, begins):
            strays.append(number)
    if strays:
        stray = f"{counted(len(strays), 'label')} under no checkbox, the first on line {strays[0]}"
        file.unchecked(RuleName.UNKNOWN_REFERENCE, f"{file.path} has {stray}")
    return drafts


def _is_stray_label(file: File, markdown: Markdown, number: int, begins: int) -> bool:
    for label in labels(markdown.prose, number, begins):
        is_whole_line = not markdown.prose.text[markdown.prose.offset(number) + begins : label.opens].strip()
        citations = label.citations(file.path, markdown.prose)
        if is_whole_line and not label.depends and any("." in citation.id for citation in citations):
            return True
    return False


def _opens_prose(markdown: Markdown, number: int) -> bool:
    """A paragraph at the margin ends the list of tasks, so the labels of a summary below belong to none."""
    return markdown.prose.line(number)[:1].isalpha() and not markdown.visible.line(number - 1).strip()


def _draft(file: File, markdown: Markdown, number: int, item: ListItem, taken: Container[str]) -> _Draft:
    line = markdown.visible.line(number)
    found = _NUMBER.match(line, item.start)
    # `- [ ] 3 retries are logged` counts something, and `- [ ] 3 Add export` is a task.
    counts = found and found["id"].isdecimal() and not (found["word"] or found["stop"] or found["colon"])
    if found and not (counts and (item.indent or line[found.end() :].lstrip()[:1].islower())):
        id, start, rest = found["id"], found.start("id"), found.end()
    # A numbered checklist below the tasks counts from 1 for itself.
    elif item.number and (
        _follows_empty_bullet(markdown, number) or not (item.indent or item.number in taken)
    ):
        id, start, rest = item.number, line.index(item.number), item.start
    else:
        return _Draft(item, "", file.span(number, item.start + 1, len(line) - item.start), line[item.start :])
    title = title_of(line[rest:]).removeprefix("(P)").lstrip()
    return _Draft(
        item, canonical(id), file.span(number, start + 1, len(id)), title, bool(found and found["colon"])
    )


def _follows_empty_bullet(markdown: Markdown, number: int) -> bool:
    """Formatters split `- [x] 3. Add export` into `-` and `3. [x] Add export`."""
    before = (markdown.prose.line(earlier).strip() for earlier in range(number - 1, 0, -1))
    return next(filter(None, before), "") in ("-", "*", "+")


def _place(draft: _Draft, latest: dict[str, _Draft]) -> None:
    prefix = draft.id
    while (prefix := prefix.rpartition(".")[0]) and not draft.parent:
        draft.parent = latest.get(prefix)
    if draft.parent:
        draft.parent.has_children = True
    draft.repeats_an_id = draft.id in latest
    latest[draft.id] = draft


def _read_labels(file: File, markdown: Markdown, number: int, begins: int, draft: _Draft) -> None:
    prose = markdown.prose
    line = prose.line(number)
    if found := STATEMENT.match(line, begins):
        offset = prose.offset(number)
        draft.properties += cited_properties(file.path, prose, offset + begins, offset + found.end("id"))
    read_labels = labels(prose, number, begins)
    if not read_labels and _LIKE_A_LABEL.search(markdown.visible.line(number)):
        draft.unread.append(number)
    for label in read_labels:
        citations = label.citations(file.path, prose)
        if label.depends:
            draft.depends += citations
        else:
            draft.cites += citations
            draft.labelled = True
            if other := _OTHER_ID.search(prose.text, label.start, label.end):
                draft.other_id = draft.other_id or other[0]
        draft.properties += cited_properties(file.path, prose, label.start, label.end)
        if draft.anchor.span and draft.anchor.span.line == number and not label.is_guess:
            written = markdown.visible.text[label.opens : label.start]
            draft.title = draft.title.partition(written.replace("**", ""))[0].rstrip(" -–—(")


def _task(file: File, draft: _Draft, uses_labels: bool, summarised: bool) -> KiroTask:
    optional = any(member.item.optional for member in draft.lineage())
    excuses = (member.labelled or _CHECKPOINT.search(member.title) for member in draft.lineage())
    needs_label = draft.id and uses_labels and not (optional or draft.has_children or any(excuses))
    # Most tasks with no label are chores, which serve no one requirement.
    overrides = {RuleName.UNTRACED_TASK: Severity.INFO if needs_label else None}
    # Only a warning, as a parent often has work of its own. Nothing waits for an optional task.
    overrides[RuleName.STATUS_CONFLICT] = None if optional else Severity.WARNING
    if summarised:
        overrides[RuleName.DUPLICATE_ID] = Severity.WARNING
    parent = draft.parent
    task = KiroTask(
        kind=TASK,
        id=draft.id,
        anchor=draft.anchor,
        scope=folder_of(file.path),
        namespace=TASKS,
        role=Role.TASK,
        title=draft.title,
        status=draft.item.status,
        phase=draft.item.phase,
        # The ID of a parent that repeats one would lead to the wrong task.
        parent=parent.id if parent and not parent.repeats_an_id else None,
        overrides=overrides,
        optional=optional,
        cites=tuple(draft.cites),
        depends=tuple(draft.depends) if draft.id else (),
        properties=tuple(draft.properties),
    )
    help = f"finish the open work, mark it optional with `- [ ]*`, or reopen {task.name}"
    return replace(task, wording={RuleName.STATUS_CONFLICT: Wording(help, "sub-task")})
