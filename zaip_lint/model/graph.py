"""All nodes and links of a project, indexed both ways."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from zaip_lint.model.node import Gap, Link, Node, Relation, Role
from zaip_lint.model.suggest import Suggester

N = TypeVar("N", bound=Node)


class Edge(Struct, frozen=True, eq=False, gc=False):
    """A link with the node that holds it. `target` is None unless it exists and is of an accepted kind."""

    source: Node
    link: Link
    target: Node | None


class Graph:
    """Read-only. Nodes keep the order of paths; an ID that is defined twice stands for its first node."""

    def __init__(self, nodes: Iterable[Node], gaps: Iterable[Gap] = ()) -> None:
        self.nodes: Sequence[Node] = list(nodes)
        self.gaps: Sequence[Gap] = list(gaps)
        # Each later definition of an ID, with the first.
        self.duplicates: list[tuple[Node, Node]] = []
        self._ids: defaultdict[tuple[str, str], dict[str, Node]] = defaultdict(dict)
        self._by_type: dict[type[Node], list[Node]] = {}
        self._suggesters: dict[tuple[str, str, tuple[str, ...]], Suggester] = {}
        for node in self.nodes:
            if node.id:
                first = self._ids[node.scope, node.namespace].setdefault(node.id, node)
                if first is not node:
                    self.duplicates.append((node, first))

    def find(self, id: str | None, scope: str, namespace: str = "") -> Node | None:
        return self._ids[scope, namespace].get(id) if id else None

    def is_first(self, node: Node) -> bool:
        """False for a later definition of an ID, which no link reaches."""
        return not node.id or self._ids[node.scope, node.namespace][node.id] is node

    def named(self, id: str) -> list[Node]:
        """The nodes that have this ID, in whatever scope and namespace."""
        return [ids[id] for ids in self._ids.values() if id in ids]

    def of_type(self, record: type[N]) -> Sequence[N]:
        if record not in self._by_type:
            # `isinstance` on every node costs several times as much, because Structs have a metaclass.
            types = {kind for kind in self._types if issubclass(kind, record)}
            self._by_type[record] = [node for node in self.nodes if type(node) in types] if types else []
        return self._by_type[record]  # type: ignore[return-value]

    def with_role(self, role: Role) -> Sequence[Node]:
        return self._by_role.get(role, ())

    def parent(self, node: Node) -> Node | None:
        return self.find(node.parent, node.scope, node.namespace)

    def children(self, node: Node) -> Sequence[Node]:
        return self._children.get(node, ())

    def outgoing(self, node: Node) -> Sequence[Edge]:
        return self._outgoing.get(node, ())

    def incoming(self, node: Node) -> Sequence[Edge]:
        return self._incoming.get(node, ())

    def edges(self, *relations: Relation) -> list[Edge]:
        return [edge for relation in relations for edge in self._by_relation.get(relation, ())]

    def targets(self, node: Node, field: str) -> list[Node]:
        """What one field links to, leaving out what does not resolve."""
        return [e.target for e in self.outgoing(node) if e.link.field == field and e.target is not None]

    def sources(self, node: Node, relation: Relation) -> list[Node]:
        """The nodes that link to this one in a given way."""
        return [edge.source for edge in self.incoming(node) if edge.link.relation is relation]

    def start(self, edge: Edge) -> Node | None:
        """The node that an edge starts from: the one that holds it, unless the link names another."""
        origin = edge.link.origin
        return edge.source if origin is None else self.find(origin, edge.source.scope, edge.link.namespace)

    @cached_property
    def unresolved(self) -> Sequence[Edge]:
        """Edges whose target is missing, of the wrong kind or unreadable."""
        return [edge for edges in self._outgoing.values() for edge in edges if edge.target is None]

    def gap_for(self, edge: Edge) -> Gap | None:
        """The unreadable file that may define what an edge is looking for."""
        scope, link = edge.source.scope, edge.link
        wanted = ((scope, link.target or "", ""), *((scope, "", kind) for kind in link.kinds))
        return next((self._gaps[key] for key in wanted if key in self._gaps), None)

    def gap_in(self, scope: str, *sorts: Role | str) -> Gap | None:
        """An unreadable file that may define a node of one of these roles or kinds."""
        return next(
            (self._gap_sorts[scope, sort] for sort in sorts if (scope, sort) in self._gap_sorts), None
        )

    def near(self, edge: Edge) -> list[str]:
        """The IDs that an unresolved edge may have been meant for, the nearest first."""
        link = edge.link
        if link.hint:
            return []
        pool = (edge.source.scope, link.namespace, link.kinds)
        if pool not in self._suggesters:
            nodes = self._ids[pool[:2]].values()
            self._suggesters[pool] = Suggester(node.id for node in nodes if node.kind in link.kinds)
        return self._suggesters[pool].near(link.target) if link.target else []

    @cached_property
    def _outgoing(self) -> dict[Node, list[Edge]]:
        outgoing: dict[Node, list[Edge]] = {}
        for node in self.nodes:
            if node.links:
                edges = outgoing[node] = []
                for link in node.links:
                    target = self._ids[node.scope, link.namespace].get(link.target or "")
                    accepted = target is not None and target.kind in link.kinds
                    edges.append(Edge(node, link, target if accepted else None))
        return outgoing

    @cached_property
    def _incoming(self) -> dict[Node | None, list[Edge]]:
        incoming = defaultdict(list)
        for edges in self._outgoing.values():
            for edge in edges:
                incoming[edge.target].append(edge)
        return incoming

    @cached_property
    def _by_relation(self) -> dict[Relation, list[Edge]]:
        by_relation = defaultdict(list)
        for edges in self._outgoing.values():
            for edge in edges:
                by_relation[edge.link.relation].append(edge)
        return by_relation

    @cached_property
    def _types(self) -> set[type[Node]]:
        return set(map(type, self.nodes))

    @cached_property
    def _by_role(self) -> dict[Role | None, list[Node]]:
        by_role = defaultdict(list)
        for node in self.nodes:
            by_role[node.role].append(node)
        return by_role

    @cached_property
    def _children(self) -> dict[Node | None, list[Node]]:
        children = defaultdict(list)
        for node in self.nodes:
            if node.parent:
                children[self.parent(node)].append(node)
        return children

    @cached_property
    def _gaps(self) -> dict[tuple[str, str, str], Gap]:
        return {(gap.scope, gap.id, "" if gap.id else gap.kind): gap for gap in self.gaps}

    @cached_property
    def _gap_sorts(self) -> dict[tuple[str, str | None], Gap]:
        return {(gap.scope, sort): gap for gap in reversed(self.gaps) for sort in (gap.kind, gap.role)}
