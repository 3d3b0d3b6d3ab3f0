"""Which criteria a piece of work answers for."""

from msgspec import Struct

from zaip_lint.model.graph import Graph
from zaip_lint.model.node import Node, Relation, Role

# Looked up once: Python 3.11 is slow at it.
_PLAN, _REQUIREMENT, _CRITERION = Role.PLAN, Role.REQUIREMENT, Role.CRITERION
_NARROWS, _COVERS = Relation.NARROWS, Relation.COVERS


class Criteria(Struct, frozen=True, gc=False):
    """`nodes` includes retired ones. Not `complete` when a broken link or file may hide more."""

    nodes: tuple[Node, ...]
    complete: bool

    @property
    def live(self) -> list[Node]:
        return [criterion for criterion in self.nodes if criterion.live]


class CriteriaIndex:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._known: dict[Node, Criteria] = {}
        upward = (Relation.CHILD_OF, Relation.MEMBER_OF, Relation.ORIGIN)
        self._scopes_with_orphans = {e.source.scope for e in graph.unresolved if e.link.relation in upward}

    def of(self, node: Node) -> Criteria:
        """A requirement's own; those that work lists, else covers; for a plan, its live children's too."""
        known = self._known.get(node)
        if known is None:
            known = self._known[node] = self._of_plan(node) if node.role is _PLAN else self._own(node)
        return known

    def _own(self, node: Node) -> Criteria:
        graph = self._graph
        if node.role is _REQUIREMENT:
            return Criteria(tuple([c for c in graph.children(node) if c.role is _CRITERION]), True)
        narrowed, covered = [], []
        for edge in graph.outgoing(node):
            if edge.link.relation is _NARROWS:
                narrowed.append(edge.target)
            elif edge.link.relation is _COVERS:
                covered.append(edge.target)
        taken = narrowed or covered
        found: list[Node] = []
        for target in taken:
            if target is not None:
                found += self.of(target).nodes if target.role is _REQUIREMENT else (target,)
        return Criteria(tuple(dict.fromkeys(found)), None not in taken)

    def _of_plan(self, plan: Node) -> Criteria:
        graph = self._graph
        family = [plan]
        seen = {plan}
        for member in family:
            children = [c for c in graph.children(member) if c.live and c not in seen]
            seen.update(children)
            family += children
        parts = [self.of(member) if member.role is Role.TASK else self._own(member) for member in family]
        may_have_more_children = plan.scope in self._scopes_with_orphans or graph.gap_in(
            plan.scope, Role.TASK, Role.PLAN
        )
        return Criteria(
            tuple(dict.fromkeys(criterion for part in parts for criterion in part.nodes)),
            all(part.complete for part in parts) and not may_have_more_children,
        )
