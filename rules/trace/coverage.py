"""Does every requirement have work, and all work a requirement?"""

from collections.abc import Iterator
from functools import cache

from zaip_lint.api import (
    Finding,
    Findings,
    Graph,
    Node,
    Project,
    Relation,
    Role,
    RuleName,
    Severity,
    Unchecked,
    Wording,
    listed,
    rule,
)

_TAKING = (Relation.COVERS, Relation.NARROWS)


@rule(RuleName.FOREIGN_CRITERION, Severity.HIGH)
def foreign_criterion(project: Project) -> Findings:
    """A criterion is written or cited where it does not belong.

    It stands under another Requirement than its number says; or a Task lists it without its Requirement; or
    proof cites it for a subject that does not answer for it. Mend the ID, or add the missing link.
    """
    graph = project.graph
    for edge in graph.edges(Relation.STANDS_UNDER):
        criterion, heading = edge.source, edge.target
        if heading and graph.is_first(criterion):
            yield criterion.at().finding(
                f"{criterion.id} belongs to {criterion.parent} by its number, but stands under {heading.id}",
                "move it, or number it after the Requirement that it stands under",
                related=(heading.at().related(f"{heading.id} starts here"),),
            )
    yield from _outside_their_requirements(graph)
    yield from _not_of_their_subjects(project)


def _outside_their_requirements(graph: Graph) -> Iterator[Finding]:
    covered = {(edge.source, edge.target) for edge in graph.edges(Relation.COVERS)}
    for edge in graph.edges(Relation.NARROWS):
        task, criterion = edge.source, edge.target
        if criterion is None or (task, graph.parent(criterion)) in covered:
            continue
        # A broken link may be the one to its Requirement.
        if task.role is Role.TASK and (task, None) not in covered and not _is_misplaced(graph, criterion):
            yield task.on(edge.link.anchor).finding(
                f"{task.name} takes {criterion.id}, but does not cite its Requirement {criterion.parent}",
                f"cite {criterion.parent} too, or drop the criterion",
                key=criterion.id,
                related=(criterion.at().related(f"{criterion.id} is defined here"),),
            )


def _not_of_their_subjects(project: Project) -> Iterator[Finding]:
    graph = project.graph
    subjects = {edge.source: edge.target for edge in reversed(graph.edges(Relation.SUBJECT))}
    answers_for = cache(lambda subject: set(project.criteria(subject).nodes))
    for edge in graph.edges(Relation.PROVES):
        proof, criterion, subject = edge.source, edge.target, subjects.get(edge.source)
        if criterion is None or subject is None or criterion in answers_for(subject):
            continue
        own = project.criteria(subject)
        if subject.role not in (Role.TASK, Role.PLAN) or not subject.live or not own.complete:
            continue
        if criterion.live and not _is_misplaced(graph, criterion):
            has = listed(other.id for other in own.live) or "none"
            yield proof.on(edge.link.anchor).finding(
                f"{proof.name} cites {criterion.id}, which is not a criterion of {subject.name}",
                f"cite only its subject's criteria ({has})",
                key=criterion.id,
                related=(subject.at().related(f"{subject.name} is its subject"),),
            )


def _is_misplaced(graph: Graph, criterion: Node) -> bool:
    return any(edge.link.relation is Relation.STANDS_UNDER for edge in graph.outgoing(criterion))


@rule(RuleName.UNCOVERED_REQUIREMENT, Severity.WARNING)
def uncovered_requirement(project: Project) -> Findings:
    """No live Task takes a criterion.

    When none of a requirement's criteria is taken, it is reported once, at the requirement. Plan a Task
    for it, or retire it. Nothing is reported for a draft, or before the first Task exists.
    """
    graph = project.graph
    tasks = graph.with_role(Role.TASK)
    taken, scopes = _taken(project), {task.scope for task in tasks}
    for requirement in graph.with_role(Role.REQUIREMENT):
        parts = graph.children(requirement)
        if parts and taken.issuperset(parts):
            continue
        if requirement.scope in scopes and graph.is_first(requirement):
            findings = list(_uncovered(project, requirement, taken))
            if findings and (reason := _why_unsure(project, requirement.scope)):
                yield Unchecked(reason)
            else:
                yield from findings


def _taken(project: Project) -> set[Node | None]:
    """What live Tasks take, with what their mistyped links were probably meant to."""
    graph = project.graph
    taken: set[Node | None] = set()
    tasks = {task for task in graph.with_role(Role.TASK) if task.live}
    requirements = set(graph.with_role(Role.REQUIREMENT))
    citing_requirements = set()
    for edge in graph.edges(*_TAKING):
        task, link = edge.source, edge.link
        if task not in tasks:
            continue
        if edge.target is not None:
            taken.add(edge.target)
            if edge.target in requirements:
                citing_requirements.add(task)
            continue
        # Several IDs may have been written as one text, with no brackets around them.
        for id in (*(link.target or "").replace(",", " ").split(), *graph.near(edge)):
            meant = graph.find(id, task.scope, link.namespace)
            if meant:
                taken.update((meant, *graph.children(meant)))
    # The other Tasks take only the criteria that they link to.
    for task in citing_requirements:
        taken.update(project.criteria(task).nodes)
    return taken


def _uncovered(project: Project, requirement: Node, taken: set[Node | None]) -> Iterator[Finding]:
    graph = project.graph
    criteria = [c for c in project.criteria(requirement).live if graph.is_first(c)]
    left = [criterion for criterion in criteria if criterion not in taken]
    # Where a format's requirements need no criteria, the requirement itself is what must be taken.
    stands_alone = requirement.stands_alone or requirement.exempt_from(RuleName.WITHOUT_CRITERIA)
    bare = stands_alone and not criteria
    if (left and len(left) == len(criteria)) or (bare and requirement not in taken):
        yield requirement.at().finding(f"no Task takes {requirement.name}", "cite it in a Task, or retire it")
    else:
        # Where a spec's folder is the scope, its tasks were planned together, and left these out together.
        in_spec_folder = requirement.path.startswith(f"{requirement.scope}/")
        cause = f"{requirement.path} {requirement.id}" if in_spec_folder else ""
        for criterion in left:
            message = f"no Task takes {criterion.name}"
            yield criterion.at().finding(message, "cite it in a Task, or retire it", cause=cause)


def _why_unsure(project: Project, scope: str) -> str | None:
    """Why a Task that takes more may be out of sight."""
    if gap := project.graph.gap_in(scope, Role.TASK):
        return f"{gap.path} could not be read"
    return project.shared(_unreadable_links).get(scope)


def _unreadable_links(project: Project) -> dict[str, str]:
    return {
        edge.source.scope: f"`{edge.link.field}` of {edge.source.name} is invalid"
        for edge in project.graph.unresolved
        if edge.link.target is None
        and edge.link.relation in _TAKING
        and edge.source.role is Role.TASK
        and edge.source.live
    }


@rule(RuleName.WITHOUT_CRITERIA, Severity.WARNING)
def requirement_without_criteria(project: Project) -> Findings:
    """A requirement has no criterion, so nothing can show that it is met.

    List under it what must be true. In ZAIP that is a list item that starts with an ID such as
    `AC-CART-001-01`.
    """
    graph = project.graph
    cut_short = {gap.path for gap in graph.gaps}
    usual = Wording("list under it what must be true for it to be met", "criteria")
    for requirement in graph.with_role(Role.REQUIREMENT):
        if requirement.exempt_from(RuleName.WITHOUT_CRITERIA):
            continue
        if project.criteria(requirement).nodes or graph.sources(requirement, Relation.STANDS_UNDER):
            continue
        if graph.is_first(requirement) and requirement.path not in cut_short:
            words = requirement.wording_for(RuleName.WITHOUT_CRITERIA) or usual
            message = f"{requirement.name} has no {words.noun}"
            yield requirement.at().finding(message, words.help, cause=words.cause)


@rule(RuleName.UNTRACED_TASK, Severity.WARNING)
def untraced_task(project: Project) -> Findings:
    """A Task cites no requirement, so nothing says why it is done or how to judge it.

    Cite the requirement that it serves. For a chore that serves none, suppress the finding and say so.
    """
    citing = {edge.source for edge in project.graph.edges(*_TAKING)}
    for task in project.graph.with_role(Role.TASK):
        if task not in citing:
            yield task.at("requirement_ids").finding(
                f"{task.name} cites no requirement", "cite the requirement that it serves"
            )
