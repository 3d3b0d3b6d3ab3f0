"""What Runs cost, added up for the project and for each Task, SPEC and PRD. Unknown is never zero."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from decimal import Context, Decimal
from functools import reduce
from typing import TypeVar

from msgspec import Struct

from zaip_lint.api import Graph, Node, Project, Relation
from zaip_lint.dialects.zaip import kinds, layout
from zaip_lint.dialects.zaip.records import Events, Figure, Run, Task, Work
from zaip_lint.dialects.zaip.vocabulary import RunPhase, WorkType

T = TypeVar("T")

# The group of Runs that do not say their phase, type of work or month.
UNSTATED = "unstated"
_EXACT = Context(prec=100, traps=[])
# No bill is this large, and such a figure would overflow whatever reads the report.
_BEYOND_BELIEF = Decimal(10) ** 18


class Amount(Struct, frozen=True):
    """One figure over some Runs. A Run that has only part of it adds that part, and counts as unknown."""

    known_sum: Decimal | None
    unknown: int
    runs: int

    @property
    def coverage(self) -> float | None:
        return (self.runs - self.unknown) / self.runs if self.runs else None


class Cost(Struct, frozen=True):
    runs: int
    cost_usd: Amount
    input_tokens: Amount
    output_tokens: Amount


class Breakdown(Struct, frozen=True):
    total: Cost
    by_phase: dict[str, Cost]
    by_work_type: dict[str, Cost]


class _Entry(Struct, frozen=True):
    phase: str = UNSTATED
    work_type: str = UNSTATED
    month: str = UNSTATED
    events: Events = Events()


class Costs:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._entries: dict[Node, _Entry] = {}
        self._runs_of: defaultdict[Node, list[Node]] = defaultdict(list)
        self._served: dict[Node, list[Node] | None] = {}
        self._work_types: dict[Node, WorkType | None] = {}
        for run in graph.of_type(Run):
            if run.scope == layout.SCOPE and graph.is_first(run):
                self._add(run)
        # A Run whose file cannot be read still happened.
        lost = {
            gap.id or gap.path: _Entry(month=layout.month_of(gap.path) or UNSTATED)
            for gap in graph.gaps
            if (gap.kind, gap.scope) == (kinds.RUN, layout.SCOPE) and not graph.find(gap.id, gap.scope)
        }
        read = {run.path for run in self._entries}
        self._all = [*self._entries.values(), *(entry for key, entry in lost.items() if key not in read)]

    @property
    def project(self) -> Breakdown:
        return _breakdown(self._all)

    @property
    def by_month(self) -> dict[str, Cost]:
        return dict(sorted(_grouped(self._all, lambda entry: entry.month).items()))

    @property
    def work(self) -> list[Node]:
        """The Tasks, SPECs and PRDs that have a Run."""
        return [work for work in self._graph.of_type(Work) if work in self._runs_of]

    def runs_of(self, node: Node) -> Sequence[Node]:
        return [node] if node in self._entries else self._runs_of.get(node, ())

    def of(self, node: Node) -> Breakdown | None:
        """A Run's own cost, or that of a piece of work with all below it; None without Runs."""
        runs = self.runs_of(node)
        return _breakdown([self._entries[run] for run in runs]) if runs else None

    def _add(self, run: Run) -> None:
        served = _inherited(self._graph, run, _tied_to, self._served) or ()
        work_type = _inherited(self._graph, run, _work_type, self._work_types)
        self._entries[run] = _Entry(
            str(run.run_phase or UNSTATED),
            str(work_type or UNSTATED),
            run.date[:7] or UNSTATED,
            run.events or Events(),
        )
        for work in _with_parents(self._graph, served):
            self._runs_of[work].append(run)


def costs(project: Project) -> Costs:
    return project.shared(_costs)


def _costs(project: Project) -> Costs:
    return Costs(project.graph)


def _inherited(
    graph: Graph, run: Node, own: Callable[[Graph, Node], T | None], known: dict[Node, T | None]
) -> T | None:
    """What a Run has of its own, else what the nearest Run above it has."""
    value: T | None = None
    walked: set[Node] = set()
    at: Node | None = run
    while at is not None and at not in walked and not value:
        walked.add(at)
        if at in known:
            value = known[at]
            break
        value = own(graph, at)
        at = next(iter(graph.targets(at, "parent_run_id")), None)
    known.update(dict.fromkeys(walked, value))
    return value


def _work_type(graph: Graph, run: Node) -> WorkType | None:
    """What it says, else what its Tasks agree on. A Task that has `rework` need not say it twice."""
    if isinstance(run, Run) and run.work_type:
        return run.work_type
    tasks = (work for work in _tied_to(graph, run) if isinstance(work, Task))
    types = {task.effective_work_type for task in tasks}
    return types.pop() if len(types) == 1 else None


def _tied_to(graph: Graph, run: Node) -> list[Node]:
    """Its own Task; else the plans that it names and the work that names it; else what it made proof for."""
    named = [work for field in ("task_id", "spec_id", "prd_id") for work in graph.targets(run, field)]
    if graph.targets(run, "task_id"):
        return named
    naming = [source for source in graph.sources(run, Relation.CITES) if graph.is_first(source)]
    named += [source for source in naming if isinstance(source, Work)]
    proven = (work for proof in naming for work in graph.targets(proof, "subject_id"))
    return named or [work for work in proven if isinstance(work, Work)]


def _with_parents(graph: Graph, work: Iterable[Node]) -> set[Node]:
    found: set[Node] = set()
    at: Node | None
    for at in work:
        while at is not None and at not in found:
            found.add(at)
            at = graph.parent(at)
    return found


def _breakdown(entries: Sequence[_Entry]) -> Breakdown:
    return Breakdown(
        _cost(entries),
        _grouped(entries, lambda entry: entry.phase, RunPhase),
        _grouped(entries, lambda entry: entry.work_type, WorkType),
    )


def _grouped(
    entries: Iterable[_Entry], key: Callable[[_Entry], str], always: Iterable[str] = ()
) -> dict[str, Cost]:
    groups: dict[str, list[_Entry]] = {str(name): [] for name in always}
    for entry in entries:
        groups.setdefault(key(entry), []).append(entry)
    return {name: _cost(group) for name, group in groups.items()}


def _cost(entries: Sequence[_Entry]) -> Cost:
    events = [entry.events for entry in entries]
    return Cost(
        len(entries),
        _amount(events, lambda run: run.cost_usd),
        _amount(events, lambda run: run.input_tokens),
        _amount(events, lambda run: run.output_tokens),
    )


def _amount(runs: Sequence[Events], figure_of: Callable[[Events], Figure]) -> Amount:
    parts, known = [], 0
    for run in runs:
        figure = figure_of(run)
        if figure.total is not None and (part := Decimal(figure.total)).copy_abs() < _BEYOND_BELIEF:
            parts.append(part)
            known += run.whole and not figure.missing
    return Amount(reduce(_EXACT.add, parts) if parts else None, len(runs) - known, len(runs))
