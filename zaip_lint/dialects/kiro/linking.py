"""Resolves the numbers that each spec's tasks and design cite."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from zaip_lint.api import Link, Linking, Node, Relation, RuleName, Severity, Wording
from zaip_lint.dialects.checklists.citations import CitingNode
from zaip_lint.dialects.checklists.folders import PUT_AWAY, name_of
from zaip_lint.dialects.checklists.linking import SpecFolder, by_folder, exempt, with_links, worded
from zaip_lint.dialects.kiro import missing
from zaip_lint.dialects.kiro.records import (
    CRITERION,
    PROPERTIES,
    PROPERTY,
    REQUIREMENT,
    TASKS,
    KiroFile,
    KiroProperty,
    KiroTask,
)
from zaip_lint.dialects.kiro.resolving import SpecNumbers

# Such folders mostly hold finished specs, which nobody numbers again.
_IN_GROUPING_FOLDER = {RuleName.DUPLICATE_ID: Severity.WARNING, RuleName.CYCLE: Severity.WARNING}


def link(linking: Linking) -> Iterator[Node]:
    for path, readings in by_folder(linking).items():
        folder = SpecFolder(linking, readings)
        if overrides := _softened(path):
            folder.nodes = [
                replace(node, overrides=overrides | (node.overrides or {})) for node in folder.nodes
            ]
        yield from _linked(folder)


def _softened(folder: str) -> dict[str, Severity | None]:
    _, home, inner = folder.rpartition(".kiro/specs/")
    if not home or "/" not in inner:
        return {}
    if PUT_AWAY.search(inner):
        return {**_IN_GROUPING_FOLDER, RuleName.UNCOVERED_REQUIREMENT: Severity.INFO}
    return {**_IN_GROUPING_FOLDER}


def _linked(folder: SpecFolder) -> Iterator[Node]:
    citing = [node for node in folder.nodes if isinstance(node, CitingNode)]
    tasks = [node for node in citing if isinstance(node, KiroTask)]
    files = [node for node in citing if isinstance(node, KiroFile)]
    sections = {id for file in files for id in file.sections}
    left_out = _uncited_sections(folder.nodes, sections, citing) | _second_set(folder)
    nodes = [node for node in folder.nodes if node not in left_out]
    defined = [node for node in nodes if node.kind in (REQUIREMENT, CRITERION)]
    other_numbers = {number for file in files for number in file.other_numbers}
    requirements = SpecNumbers(defined, "", other_numbers | {node.id for node in left_out})
    work = SpecNumbers([task for task in tasks if task.id], TASKS, ())
    properties = {node.id for node in nodes if isinstance(node, KiroProperty)}
    if defined:
        missing.note_guesses(folder, citing, requirements)
    else:
        missing.note_requirements(folder, citing)
    missing.note_properties(folder, tasks, files)
    repeats = _repeated_runs(defined, requirements) | _repeated_runs(tasks, work)
    tasks_cite = _tasks_cite(tasks)
    has_criteria = any(
        id in requirements.children and id not in sections and node.kind == REQUIREMENT
        for id, node in requirements.first.items()
    )
    for node in nodes:
        if node in repeats:
            node = worded(node, RuleName.DUPLICATE_ID, repeats[node])
        if isinstance(node, KiroTask):
            yield _task(node, requirements, work, properties)
        elif isinstance(node, CitingNode):
            if node.cites or node.id:
                yield with_links(node, requirements.links, work.links)
        else:
            if node.kind == REQUIREMENT:
                may_be_empty = node.id in sections or node.id in requirements.children
                node = _requirement(node, may_be_empty, has_criteria)
            yield node if tasks_cite else exempt(node, RuleName.UNCOVERED_REQUIREMENT)


def _task(task: KiroTask, requirements: SpecNumbers, work: SpecNumbers, properties: set[str]) -> Node:
    node = with_links(task, requirements.links, work.links)
    if not task.properties:
        return node
    stated = (citation for citation in task.properties if citation.id in properties)
    links = (Link(Relation.CITES, one.id, (PROPERTY,), one.anchor, "", PROPERTIES) for one in stated)
    return replace(node, links=(*node.links, *links))


def _requirement(node: Node, may_be_empty: bool, others_have_criteria: bool) -> Node:
    if may_be_empty:
        return exempt(node, RuleName.WITHOUT_CRITERIA)
    help = "list under it what must be true for it to be met, numbered `1.`, `2.` and so on"
    wording = Wording(help, "numbered criteria", cause="" if others_have_criteria else node.path)
    return worded(replace(node, stands_alone=True), RuleName.WITHOUT_CRITERIA, wording)


def _tasks_cite(tasks: Sequence[KiroTask]) -> bool:
    """Whether the tasks set out to cover the requirements. A remark such as `(Req 1.2)` on a few does not."""
    if any(citation.firm and not citation.is_guess for task in tasks for citation in task.cites):
        return True
    citing = [task for task in tasks if any(citation.firm for citation in task.cites)]
    tops = {task.id.partition(".")[0] or task for task in tasks}
    return 2 * len({task.id.partition(".")[0] or task for task in citing}) > len(tops)


def _uncited_sections(nodes: Sequence[Node], sections: set[str], citing: Sequence[CitingNode]) -> set[Node]:
    if not sections:
        return set()
    cited = {citation.id for node in citing for citation in node.cites}
    cited |= {id.rpartition(".")[0] for id in cited} | {id.partition(".")[0] for id in cited}
    if any(id in cited or id.partition(".")[0] in cited for id in sections):
        return set()
    return {node for node in nodes if node.kind == REQUIREMENT and node.id in sections}


def _second_set(folder: SpecFolder) -> set[Node]:
    """What `bugfix.md` defines beside a `requirements.md`, which uses the same numbers for other things."""
    if not folder.paths_named(["bugfix.md"]):
        return set()
    defined = [node for node in folder.nodes if node.kind in (REQUIREMENT, CRITERION)]
    bugfix = [node for node in defined if name_of(node.path) == "bugfix.md"]
    if not bugfix or len(bugfix) == len(defined):
        return set()
    path = bugfix[0].path
    folder.linking.unchecked(
        path, RuleName.UNCOVERED_REQUIREMENT, f"{path} is passed over for the requirements.md beside it"
    )
    return set(bugfix)


def _repeated_runs(nodes: Sequence[Node], numbers: SpecNumbers) -> dict[Node, Wording]:
    """Several repeated numbers in a row are one fault: the count began again."""
    wordings: dict[Node, Wording] = {}
    numbered = [node for node in nodes if node.id]
    if len(numbered) == len(numbers.first):
        return wordings
    for repeats, group in groupby(numbered, lambda node: numbers.first[node.id] is not node):
        run = list(group)
        if repeats and len(run) > 1:
            wording = Wording("number them on from the last one that is in use", cause=str(run[0].anchor))
            wordings.update(dict.fromkeys(run, wording))
    return wordings
