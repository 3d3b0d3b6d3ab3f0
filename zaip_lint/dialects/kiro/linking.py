"""Resolves the numbers that each spec's tasks and design cite."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from zaip_lint.api import Link, Linking, Node, Phase, Reading, Relation, Severity, counted, listed
from zaip_lint.dialects.checklists.citations import Citation, Ordered, once_a_line
from zaip_lint.dialects.checklists.folders import by_folder, name_of
from zaip_lint.dialects.checklists.rule_names import STATUS_CONFLICT, UNCOVERED, UNKNOWN, WITHOUT_CRITERIA
from zaip_lint.dialects.kiro.numbers import in_order
from zaip_lint.dialects.kiro.records import CRITERION, REQUIREMENT, TASK, TASKS, KiroFile, KiroTask


def link(linking: Linking) -> Iterator[Node]:
    for readings in by_folder(linking).values():
        yield from _linked(linking, readings)


def _linked(linking: Linking, readings: Mapping[str, Reading[Node]]) -> Iterator[Node]:
    nodes = [node for reading in readings.values() for node in reading.nodes]
    tasks = [node for node in nodes if isinstance(node, KiroTask)]
    files = [node for node in nodes if isinstance(node, KiroFile)]
    defined = [node for node in nodes if node.kind in (REQUIREMENT, CRITERION)]
    requirements = _Numbering(defined, "", {number for file in files for number in file.other_numbers})
    work = _Numbering([task for task in tasks if task.id], TASKS, ())
    tasks_cite = any(citation.firm for task in tasks for citation in task.cites)
    if not defined and (tasks_cite or any(file.cites for file in files)):
        _say_unchecked(linking, readings)
    _note_missing_criteria(linking, requirements)
    _note_open_sub_tasks(linking, tasks, work)
    # A requirement with no criteria is itself what a task must cite.
    overrides = dict.fromkeys([WITHOUT_CRITERIA] if tasks_cite else [WITHOUT_CRITERIA, UNCOVERED])
    for node in nodes:
        if isinstance(node, KiroTask):
            cites = node.cites if node.id else [replace(citation, firm=False) for citation in node.cites]
            links = (*requirements.links(cites, Relation.COVERS), *work.links(node.depends, Relation.DEPENDS))
            yield replace(node, links=links, overrides={**(node.overrides or {}), STATUS_CONFLICT: None})
        elif isinstance(node, KiroFile):
            if node.cites:
                yield replace(node, links=tuple(requirements.links(node.cites, Relation.CITES)))
        else:
            yield node if tasks_cite and node.parent else replace(node, overrides=overrides)


def _say_unchecked(linking: Linking, readings: Mapping[str, Reading[Node]]) -> None:
    for path, reading in readings.items():
        if name_of(path) == "requirements.md":
            why = "has no heading such as `### Requirement 1`" if reading.whole else "could not be read"
            for rule in (UNKNOWN, UNCOVERED):
                linking.unchecked(path, rule, f"{path} {why}")


def _note_missing_criteria(linking: Linking, numbering: "_Numbering") -> None:
    requirements = [node for node in numbering.first.values() if node.kind == REQUIREMENT]
    bare = [node for node in requirements if node.id not in numbering.children]
    help = "list under it what must be true for it to be met, numbered `1.`, `2.` and so on"
    if len(bare) == len(requirements) > 1:
        message = f"none of the {counted(len(bare), 'requirement')} in this file has numbered criteria"
        linking.note(WITHOUT_CRITERIA, bare[0].at().finding(message, help.replace(" it ", " each ", 1)))
    else:
        for node in bare:
            linking.note(WITHOUT_CRITERIA, node.at().finding(f"{node.name} has no numbered criteria", help))


def _note_open_sub_tasks(linking: Linking, tasks: Sequence[KiroTask], work: "_Numbering") -> None:
    """Only a warning, as a parent often has work of its own. A Depends label holds up nothing."""
    waiting: defaultdict[str, list[Node]] = defaultdict(list)
    for task in tasks:
        if task.parent and task.phase is Phase.OPEN and not task.optional:
            waiting[task.parent].append(task)
    for id, others in waiting.items():
        if (parent := work.first[id]).phase is Phase.DONE:
            names = listed(f"its sub-task {other.id}" for other in others)
            finding = parent.at().finding(
                f"{parent.name} is done, but {names} {'is' if len(others) == 1 else 'are'} still open",
                f"finish the open work, mark it optional with `- [ ]*`, or reopen {parent.name}",
                related=tuple(other.at().related(f"{other.name} is {other.status}") for other in others[:12]),
            )
            linking.note(STATUS_CONFLICT, replace(finding, severity=Severity.WARNING))


class _Numbering:
    """The requirements and criteria of one spec, or its tasks."""

    def __init__(self, nodes: Sequence[Node], namespace: str, other_numbers: Collection[str]) -> None:
        self._namespace = namespace
        self._other_numbers = other_numbers
        self.first: dict[str, Node] = {}
        self.children: defaultdict[str, list[Node]] = defaultdict(list)
        for node in nodes:
            self.first.setdefault(node.id, node)
            self.children[node.parent or node.id.rpartition(".")[0]].append(node)

    def links(self, citations: Sequence[Citation], relation: Relation) -> Iterator[Link]:
        if not (citations and self.first):
            return iter(())
        return once_a_line(link for citation in citations for link in self._links(citation, relation))

    def _links(self, citation: Citation, relation: Relation) -> Iterator[Link]:
        targets = self._targets(citation.id)
        if not targets and citation.firm and not self._is_other(citation.id):
            kind = TASK if self._namespace else CRITERION if "." in citation.id else REQUIREMENT
            hint = self._hint(citation.id)
            yield Link(relation, citation.id, (kind,), citation.anchor, "", self._namespace, hint=hint)
        if citation.since:
            targets = [*targets, *self._inside(citation.since, citation.id)]
        for target in targets:
            yield Link(relation, target.id, (target.kind,), citation.anchor, "", self._namespace)

    def _targets(self, id: str) -> Sequence[Node]:
        if id in self.first:
            return (self.first[id],)
        # `4` where the headings are `4.1` and `4.2`.
        if id in self.children:
            return self.children[id]
        if self._namespace:
            return ()
        # A part of what has no numbered parts: a condensed requirement, or a clause of a criterion.
        whole = id.rstrip("abcdefghijklmnopqrstuvwxyz") if "." in id else id
        while whole and whole not in self.first:
            whole = whole.rpartition(".")[0]
        return (self.first[whole],) if whole and whole not in self.children else ()

    def _is_other(self, id: str) -> bool:
        section = id.rpartition(".")[0]
        return id in self._other_numbers or (section in self._other_numbers and section not in self.children)

    def _inside(self, first: str, last: str) -> Iterator[Node]:
        """What a range takes in besides its ends. `3.2-4.1` does not take all of Requirement 4."""
        for node in self._ordered.between(first, last):
            holds_an_end = first.startswith(f"{node.id}.") or last.startswith(f"{node.id}.")
            is_implied = node.kind == CRITERION and "." not in first and "." not in last
            if node.id not in (first, last) and not holds_an_end and not is_implied:
                yield node

    @cached_property
    def _ordered(self) -> Ordered:
        return Ordered(self.first.values(), in_order)

    def _hint(self, id: str) -> str:
        parent = self.first.get(id.rpartition(".")[0])
        if parent and parent.id in self.children:
            holder, others = parent.name, self.children[parent.id]
        else:
            holder = "tasks.md" if self._namespace else "requirements.md"
            others = self.children.get("") or self._ordered.nodes
        last = max(others, key=lambda node: in_order(node.id))
        where = f"ends at {last.name}" if in_order(id) > in_order(last.id) else "skips that number"
        return f"{holder} {where}: mend the number, or add what it stands for"
