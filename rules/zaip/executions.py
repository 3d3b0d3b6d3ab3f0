"""Does an Execution keep to the limits on parallel work, and end as the catalog asks?"""

from collections import defaultdict

from zaip_lint.api import (
    Anchor,
    Findings,
    Graph,
    Node,
    Phase,
    Project,
    Relation,
    Severity,
    Unchecked,
    listed,
    rule,
)
from zaip_lint.dialects.zaip import kinds
from zaip_lint.dialects.zaip.agents import profile
from zaip_lint.dialects.zaip.cost import Costs, with_parents
from zaip_lint.dialects.zaip.records import Agent, Execution, ProjectConfig, Run, Squad, Task
from zaip_lint.dialects.zaip.write_scopes import shared_scope

# Every pair of an Execution's Tasks is compared.
_MOST_TASKS = 500
# Looked up once: Python 3.11 is slow at it.
_DEPENDS = Relation.DEPENDS


@rule("agents/unsafe-parallelism", Severity.HIGH, dialect="zaip")
def unsafe_parallelism(project: Project) -> Findings:
    """An Execution would run too many Tasks at once, or two that write to the same place.

    Its `max_parallelism` is above its squad's or the project's: lower it. Or two of its Tasks share a write
    scope, and neither waits for the other, in the `dag` or by `depends_on`: order them, or part their scopes.
    With a limit of 1, no order is needed.

    This is a strict check.
    """
    for execution in project.records(Execution):
        if not execution.live:
            continue
        limits = _limits_on(project, execution)
        if limits and execution.max_parallelism:
            yield from _over_limit(execution, execution.max_parallelism, limits)
        if 1 not in (execution.max_parallelism, *limits.values()):
            yield from _unordered(project.graph, execution)


def _limits_on(project: Project, execution: Execution) -> dict[Node, float]:
    squads = [one for one in project.graph.targets(execution, "squad_id") if isinstance(one, Squad)]
    configs = [one for one in project.records(ProjectConfig) if one.scope == execution.scope]
    holders: list[Squad | ProjectConfig] = [*squads, *configs]
    return {one: one.max_parallelism for one in holders if one.max_parallelism and one.max_parallelism > 0}


def _over_limit(execution: Execution, asked: float, limits: dict[Node, float]) -> Findings:
    holder = min(limits, key=limits.__getitem__)
    if asked <= limits[holder]:
        return
    name, place = "the project", holder.at("execution", "max_parallelism")
    if isinstance(holder, Squad):
        name, place = holder.id, holder.at("max_parallelism")
    yield execution.at("max_parallelism").finding(
        f"{execution.name} runs up to {asked:g} Tasks at once, but {name} allows {limits[holder]:g}",
        f"set `max_parallelism` to {limits[holder]:g} or less",
        key="limit",
        related=(place.related("the lowest limit"),),
        strict=True,
    )


def _unordered(graph: Graph, execution: Execution) -> Findings:
    """Each Task once, with the first one before it that it may collide with."""
    if not execution.has_known_dag:
        yield Unchecked(f"the `dag` of {execution.id} is of no shape that zaip-lint knows", execution.id)
    places = {task: place for task, place in _tasks_of(graph, execution).items() if task.live}
    tasks = [task for task in places if task.write_scopes]
    if len(tasks) > _MOST_TASKS:
        yield Unchecked(f"{execution.id} has more than {_MOST_TASKS} Tasks", execution.id)
        return
    before = _Order(graph, execution).before
    for index, task in enumerate(tasks):
        for other in tasks[:index]:
            shared = shared_scope(task, other)
            if not shared or other in before(task) or task in before(other):
                continue
            if None in before(task) or None in before(other):
                yield Unchecked(f"what {other.id} and {task.id} wait for is not all known", execution.id)
                continue
            where = shared[0] if shared[0] == shared[1] else f"where {shared[1]} and {shared[0]} overlap"
            yield execution.on(places[task]).finding(
                f"{other.id} and {task.id} share a write scope ({where}), and neither waits for the other",
                f"let {task.id} wait for {other.id} in the `dag`, or give them separate write scopes",
                key=task.id,
                related=tuple(one.at("write_scopes").related(f"those of {one.id}") for one in (other, task)),
                strict=True,
            )
            break


class _Order:
    """What each Task waits for, in an Execution's `dag` or by its own `depends_on`."""

    def __init__(self, graph: Graph, execution: Execution) -> None:
        self._graph = graph
        self._known: dict[Node, set[Node | None]] = {}
        self._in_dag: defaultdict[Node | None, list[Node | None]] = defaultdict(list)
        for edge in graph.outgoing(execution):
            if edge.link.relation is _DEPENDS:
                self._in_dag[graph.start(edge)].append(edge.target)

    def before(self, task: Task) -> set[Node | None]:
        """All that it waits for, directly or not. None stands for a Task that was not found."""
        if task in self._known:
            return self._known[task]
        found: set[Node | None] = set()
        pending: list[Node] = [task]
        while pending:
            at = pending.pop()
            if at in self._known:
                found |= self._known[at]
                continue
            own = [edge.target for edge in self._graph.outgoing(at) if edge.link.relation is _DEPENDS]
            new = {*own, *self._in_dag[at]} - found
            found |= new
            pending += filter(None, new)
        self._known[task] = found
        return found


def _tasks_of(graph: Graph, execution: Execution) -> dict[Task, Anchor]:
    """Each with its own step in the `dag`, else with the first place that names it."""
    edges = [edge for edge in graph.outgoing(execution) if edge.link.field == "dag"]
    places: dict[Task, Anchor] = {}
    for edge in sorted(edges, key=lambda edge: edge.link.relation is _DEPENDS):
        if isinstance(edge.target, Task):
            places.setdefault(edge.target, edge.link.anchor)
    return places


@rule("agents/missing-finalizer", Severity.HIGH, dialect="zaip")
def missing_finalizer(project: Project) -> Findings:
    """An Execution is done, and the catalog's finalizer has no Sub-Run for it.

    A finalizer has the role `execution-finalizer` or the capability `lifecycle-finalization`; a catalog with
    none asks for nothing. Its Run has a `parent_run_id`. That Run or its parent names the Execution in
    `execution_id`, or else one of its Tasks, or their SPEC or PRD. Run the finalizer, or reopen it.

    This is a strict check.
    """
    graph = project.graph
    finalizers = [agent for agent in project.records(Agent) if profile(graph, agent).is_finalizer]
    for scope in dict.fromkeys(agent.scope for agent in finalizers):
        ours = [agent for agent in finalizers if agent.scope == scope]
        finalized = _finalized(project, ours)
        for execution in project.records(Execution):
            if execution.scope == scope and execution.phase is Phase.DONE and execution not in finalized:
                yield from _not_finalized(graph, execution, ours, finalized)


def _finalized(project: Project, finalizers: list[Agent]) -> set[Node]:
    """The Executions that their Sub-Runs name, and the work that the other Sub-Runs serve."""
    graph = project.graph
    found: set[Node] = set()
    for run in (run for agent in finalizers for run in graph.sources(agent, Relation.CITES)):
        if not isinstance(run, Run) or not run.ids("parent_run_id"):
            continue
        family = [one for one in (run, *graph.targets(run, "parent_run_id")) if isinstance(one, Run)]
        named = [graph.find(one.execution_id, run.scope) for one in family]
        found.update(list(filter(None, named))[:1] or project.shared(Costs).served_by(run))
    return found


def _not_finalized(
    graph: Graph, execution: Execution, finalizers: list[Agent], finalized: set[Node]
) -> Findings:
    work = with_parents(graph, [*_tasks_of(graph, execution), *graph.targets(execution, "origin")])
    if not work.isdisjoint(finalized):
        return
    if gap := graph.gap_in(execution.scope, kinds.RUN):
        yield Unchecked(f"{gap.path} could not be read", execution.id)
    elif not work or not execution.has_known_dag or any(e.target is None for e in graph.outgoing(execution)):
        yield Unchecked(f"the work of {execution.id} is not all known", execution.id)
    else:
        yield execution.at("status").finding(
            f"{execution.name} is {execution.status}, "
            f"but has no Sub-Run by {listed((agent.id for agent in finalizers), 'or')}",
            f"record the finalizer's Run, with a `parent_run_id` and `execution_id: {execution.id}`",
            related=tuple(agent.at().related("the catalog's finalizer") for agent in finalizers),
            strict=True,
        )
