"""`tasks.md`: numbered checkboxes, and the labels that belong to them."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from zaip_lint.api import Anchor, File, Markdown, Node, Role
from zaip_lint.dialects.checklists.citations import Citation
from zaip_lint.dialects.checklists.documents import markdown_of
from zaip_lint.dialects.checklists.folders import folder_of
from zaip_lint.dialects.checklists.items import ListItem, indent_of, is_rule, list_item, title_of
from zaip_lint.dialects.checklists.rule_names import UNTRACED
from zaip_lint.dialects.kiro.labels import labels
from zaip_lint.dialects.kiro.numbers import canonical, cited
from zaip_lint.dialects.kiro.records import TASK, TASKS, KiroTask

_NUMBER = re.compile(
    r"(?:\*\*|__|~~)?(?P<word>(?:task|タスク|任务) ?)?"
    r"(?P<id>\d{1,9}(?:\.\d{1,9}){0,8}(?:-?(?:bis|ter)|[a-z]\d?)?)(?P<stop>\\?[.:)])?(?:\*\*|__)?"
    r"(?:(?=\s|$)|(?<=[.:])(?=[^\x00-\x7f]))",
    re.IGNORECASE,
)
_CHECKPOINT = re.compile(
    r"check-? ?point|チェックポイント|检查点|檢查點|체크포인트|punto de control", re.IGNORECASE
)


@dataclass(eq=False)
class _Draft:
    item: ListItem
    id: str
    anchor: Anchor
    title: str
    parent: "_Draft | None" = None
    repeats_an_id: bool = False
    has_children: bool = False
    labelled: bool = False
    cites: list[Citation] = field(default_factory=list)
    depends: list[Citation] = field(default_factory=list)

    def lineage(self) -> Iterator["_Draft"]:
        draft: _Draft | None = self
        while draft:
            yield draft
            draft = draft.parent


def read(file: File) -> Iterator[Node]:
    drafts = _drafts(file, markdown_of(file))
    uses_labels = any(draft.labelled for draft in drafts)
    for draft in drafts:
        # A checkbox with no number is no task, but what its label cites is not left uncovered.
        if draft.id or draft.cites:
            yield _task(file, draft, uses_labels)


def _drafts(file: File, markdown: Markdown) -> list[_Draft]:
    headings = {heading.line for heading in markdown.headings if not heading.underlined}
    drafts: list[_Draft] = []
    latest: dict[str, _Draft] = {}
    around: list[_Draft] = []
    for number in range(1, len(markdown.prose) + 1):
        line = markdown.prose.line(number)
        if number in headings or is_rule(line) or _opens_prose(markdown, number):
            around.clear()
        elif line.strip():
            item = list_item(line)
            draft = _draft(file, markdown, number, item, latest) if item and item.has_box else None
            indent = indent_of(line)
            # A label that is not indented still belongs to the task above it.
            while len(around) > (0 if draft else 1) and around[-1].item.indent >= indent:
                around.pop()
            if draft and (draft.id or not around):
                _place(draft, latest)
                drafts.append(draft)
                around.append(draft)
            if around and ("_" in line or "*" in line):
                _read_labels(file, markdown, number, item.start if item else 0, around[-1])
    return drafts


def _opens_prose(markdown: Markdown, number: int) -> bool:
    """A paragraph at the margin ends the list of tasks, so the labels of a summary below belong to none."""
    return markdown.prose.line(number)[:1].isalpha() and not markdown.visible.line(number - 1).strip()


def _draft(file: File, markdown: Markdown, number: int, item: ListItem, taken: Container[str]) -> _Draft:
    line = markdown.visible.line(number)
    found = _NUMBER.match(line, item.start)
    # `- [ ] 3 retries are logged` counts something, and `- [ ] 3 Add export` is a task.
    counts = found and found["id"].isdecimal() and not (found["word"] or found["stop"])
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
    return _Draft(item, canonical(id), file.span(number, start + 1, len(id)), title)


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
    for label in labels(markdown.prose, number, begins):
        citations = cited(file.path, markdown.prose, label.start, label.end, tasks=label.depends)
        (draft.depends if label.depends else draft.cites).extend(citations)
        draft.labelled |= not label.depends
        if draft.anchor.span and draft.anchor.span.line == number:
            written = markdown.visible.text[label.opens : label.start]
            draft.title = draft.title.partition(written.replace("**", ""))[0].rstrip(" -–—(")


def _task(file: File, draft: _Draft, uses_labels: bool) -> KiroTask:
    optional = any(member.item.optional for member in draft.lineage())
    excused = any(member.labelled or _CHECKPOINT.search(member.title) for member in draft.lineage())
    needs_label = uses_labels and not (optional or excused or draft.has_children)
    parent = draft.parent
    return KiroTask(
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
        overrides=None if needs_label else {UNTRACED: None},
        optional=optional,
        cites=tuple(draft.cites),
        depends=tuple(draft.depends) if draft.id else (),
    )
