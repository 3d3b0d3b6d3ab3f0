"""Can the work be done in the order that its links give?"""

from collections import defaultdict, deque
from collections.abc import Iterator

from zaip_lint.api import (
    Edge,
    Finding,
    Findings,
    Graph,
    Node,
    Phase,
    Project,
    Relation,
    RuleName,
    Severity,
    listed,
    rule,
)

_ORDERINGS = {
    Relation.DEPENDS: "dependencies",
    Relation.SUPERSEDES: "`supersedes` links",
    Relation.CHILD_OF: "parents",
}
_MOST_SHOWN = 12

Successors = dict[Node, dict[Node, Edge]]


@rule(RuleName.CYCLE, Severity.HIGH)
def cycle(project: Project) -> Findings:
    """Dependencies, `supersedes` links or parent links lead back to where they start.

    No record in such a loop can come first. Remove one link. Loops that share records are reported as one,
    and the next shows once that is broken.
    """
    for relation, noun in _ORDERINGS.items():
        successors = _successors(project.graph, relation)
        for tangle in _tangles(successors):
            yield _finding(_shortest_loop(successors, tangle), successors, noun)


def _successors(graph: Graph, relation: Relation) -> Successors:
    successors: Successors = defaultdict(dict)
    for edge in graph.edges(relation):
        start = graph.start(edge)
        if start and edge.target and start.live and edge.source.live:
            successors[start].setdefault(edge.target, edge)
    return dict(successors)


def _tangles(successors: Successors) -> Iterator[set[Node]]:
    """The strongly connected components that hold a loop: Kosaraju's two passes, without recursion."""
    predecessors = defaultdict(list)
    for node, targets in successors.items():
        for target in targets:
            predecessors[target].append(node)
    placed: set[Node] = set()
    for root in reversed(_finishing_order(successors)):
        if root not in placed:
            component = [root]
            placed.add(root)
            for node in component:
                fresh = [other for other in predecessors[node] if other not in placed]
                placed.update(fresh)
                component += fresh
            if len(component) > 1 or root in successors.get(root, ()):
                yield set(component)


def _finishing_order(successors: Successors) -> list[Node]:
    order: list[Node] = []
    seen: set[Node] = set()
    for root in successors:
        stack = [] if root in seen else [(root, iter(successors[root]))]
        seen.add(root)
        while stack:
            _, targets = stack[-1]
            target = next((target for target in targets if target not in seen), None)
            if target is None:
                order.append(stack.pop()[0])
            else:
                seen.add(target)
                stack.append((target, iter(successors.get(target, ()))))
    return order


def _shortest_loop(successors: Successors, tangle: set[Node]) -> list[Node]:
    first = min(tangle, key=lambda node: node.id)
    came_from: dict[Node, Node] = {}
    queue = deque([first])
    while first not in came_from:
        node = queue.popleft()
        for target in successors[node]:
            if target in tangle and target not in came_from:
                came_from[target] = node
                queue.append(target)
    loop = [came_from[first]]
    while loop[-1] is not first:
        loop.append(came_from[loop[-1]])
    return loop[::-1]


def _finding(loop: list[Node], successors: Successors, noun: str) -> Finding:
    steps = list(zip(loop, [*loop[1:], loop[0]], strict=True))[:_MOST_SHOWN]
    (edge, _), *others = [(successors[start][end], f"{start.id} → {end.id}") for start, end in steps]
    ids = [node.id for node in loop[:_MOST_SHOWN]]
    if len(loop) > _MOST_SHOWN:
        ids.append(f"{len(loop) - _MOST_SHOWN:,} more")
    return edge.source.on(edge.link.anchor).finding(
        f"{noun} form a cycle: {' → '.join([*ids, loop[0].id])}",
        "remove one of these links",
        key=" ".join(ids),
        related=tuple(other.source.on(other.link.anchor).related(step) for other, step in others),
    )


@rule(RuleName.STATUS_CONFLICT, Severity.HIGH)
def status_conflict(project: Project) -> Findings:
    """A record is done while one of its children, or something that it depends on, is still open.

    Finish or retire the open work, or reopen the record.

    Strict check: in sdd-layer, no stage is approved, and no feature done, over an earlier draft.
    """
    graph = project.graph
    done, still_open = Phase.DONE, Phase.OPEN
    holding_up: dict[Node, dict[Node, str]] = defaultdict(dict)
    for holder, other, how in _reliances(graph):
        if holder and other and holder.phase is done and other.phase is still_open:
            holding_up[holder].setdefault(other, how)
    for node, others in holding_up.items():
        if words := node.wording_for(RuleName.STATUS_CONFLICT):
            noun = words.noun if len(others) == 1 else f"{words.noun}s"
            names, help = f"its {noun} {listed(other.id for other in others)}", words.help
        else:
            names = listed(f"its {how} {other.id}" for other, how in others.items())
            help = f"finish or retire the open work, or reopen {node.name}"
        related = [
            other.at("status").related(f"{other.name} is {other.status or 'open'}") for other in others
        ]
        yield node.at("status").finding(
            f"{node.name} is done, but {names} {'is' if len(others) == 1 else 'are'} still open",
            help,
            related=tuple(related[:_MOST_SHOWN]),
        )


def _reliances(graph: Graph) -> Iterator[tuple[Node | None, Node | None, str]]:
    # Looked up once: a member of an enum is slow to get.
    still_open, name = Phase.OPEN, RuleName.STATUS_CONFLICT
    for node in graph.nodes:
        # A dialect exempts an optional child, which its parent need not wait for.
        if node.phase is still_open and node.parent and not node.exempt_from(name):
            yield graph.parent(node), node, "child"
    for edge in graph.edges(Relation.CONTAINS):
        yield edge.source, edge.target, "child"
    for edge in graph.edges(Relation.MEMBER_OF):
        yield edge.target, edge.source, "child"
    for edge in graph.edges(Relation.DEPENDS):
        start, target = graph.start(edge), edge.target
        # Nothing waits for optional work, and a parent is done only after its children.
        optional = edge.link.advisory or target is None or target.exempt_from(name)
        if start and edge.source.live and not optional and target is not graph.parent(start):
            yield start, target, "dependency"
