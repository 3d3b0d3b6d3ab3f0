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

    @property
    def scope(self) -> str:
        """Where the target is looked for."""
        return self.source.scope if self.link.scope is None else self.link.scope


class _EdgeIndex(Struct):
    outgoing: dict[Node, list[Edge]]
    # Under None are those that lead to no node.
    incoming: defaultdict[Node | None, list[Edge]]
    by_relation: defaultdict[Relation, list[Edge]]


class Graph:
    """Read-only. Nodes keep the order of paths; an ID that is defined twice stands for its first node.

    Links are resolved when they are first asked for: most changes need only the nodes of their base.
    """

    def __init__(self, nodes: Iterable[Node], gaps: Iterable[Gap] = ()) -> None:
        self.nodes: Sequence[Node] = list(nodes)
        self.gaps: Sequence[Gap] = list(gaps)
        # Each later definition of an ID, with the first.
        self.duplicates: list[tuple[Node, Node]] = []
        self._ids: defaultdict[tuple[str, str], dict[str, Node]] = defaultdict(dict)
        self._by_type: dict[type[Node], list[Node]] = {}
        self._suggesters: dict[tuple[str, str, tuple[str, ...]], Suggester] = {}
        self._by_class: defaultdict[type[Node], list[Node]] = defaultdict(list)
        self._by_role: defaultdict[Role | None, list[Node]] = defaultdict(list)
        self._index_nodes()

    def find(self, id: str | None, scope: str, namespace: str = "") -> Node | None:
        ids = self._ids.get((scope, namespace))
        return ids.get(id) if ids and id else None

    def is_first(self, node: Node) -> bool:
        """False for a later definition of an ID, which no link reaches."""
        return not self.duplicates or not node.id or self._ids[node.scope, node.namespace][node.id] is node

    def named(self, id: str) -> list[Node]:
        """The nodes that have this ID, in whatever scope and namespace."""
        return [ids[id] for ids in self._ids.values() if id in ids]

    def of_type(self, record: type[N]) -> Sequence[N]:
        if record not in self._by_type:
            classes = {kind for kind in self._by_class if issubclass(kind, record)}
            if len(classes) > 1:
                self._by_type[record] = [node for node in self.nodes if type(node) in classes]
            else:
                self._by_type[record] = self._by_class[classes.pop()] if classes else []
        return self._by_type[record]  # type: ignore[return-value]

    def with_role(self, role: Role) -> Sequence[Node]:
        return self._by_role.get(role, ())

    def parent(self, node: Node) -> Node | None:
        return self.find(node.parent, node.scope, node.namespace)

    def children(self, node: Node) -> Sequence[Node]:
        return self._children.get(node, ())

    def outgoing(self, node: Node) -> Sequence[Edge]:
        return self._edges.outgoing.get(node, ())

    def incoming(self, node: Node) -> Sequence[Edge]:
        return self._edges.incoming.get(node, ())

    def edges(self, *relations: Relation) -> list[Edge]:
        return [edge for relation in relations for edge in self._edges.by_relation.get(relation, ())]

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

    @property
    def unresolved(self) -> Sequence[Edge]:
        """Edges whose target is missing, of the wrong kind or unreadable."""
        return self._edges.incoming.get(None, ())

    def gap_for(self, edge: Edge) -> Gap | None:
        """The unreadable file that may define what an edge is looking for."""
        scope, link = edge.scope, edge.link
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
        pool = (edge.scope, link.namespace, link.kinds)
        if pool not in self._suggesters:
            nodes = self._ids[pool[:2]].values()
            self._suggesters[pool] = Suggester(node.id for node in nodes if node.kind in link.kinds)
        return self._suggesters[pool].near(link.target) if link.target else []

    def _index_nodes(self) -> None:
        for node in self.nodes:
            self._by_class[type(node)].append(node)
            self._by_role[node.role].append(node)
            if node.id:
                first = self._ids[node.scope, node.namespace].setdefault(node.id, node)
                if first is not node:
                    self.duplicates.append((node, first))

    @cached_property
    def _children(self) -> dict[Node | None, list[Node]]:
        children = defaultdict(list)
        for node in self.nodes:
            if node.parent:
                children[self._ids[node.scope, node.namespace].get(node.parent)].append(node)
        return children

    @cached_property
    def _edges(self) -> "_EdgeIndex":
        """One pass builds every index: on a large project, each further pass costs as much again."""
        index = _EdgeIndex({}, defaultdict(list), defaultdict(list))
        outgoing, incoming, by_relation = index.outgoing, index.incoming, index.by_relation
        for node in self.nodes:
            if not node.links:
                continue
            near = self._ids[node.scope, node.namespace]
            edges = outgoing[node] = []
            for link in node.links:
                ids = near
                if link.scope is not None:
                    ids = self._ids[link.scope, link.namespace]
                elif link.namespace != node.namespace:
                    ids = self._ids[node.scope, link.namespace]
                target = ids.get(link.target or "")
                if target is not None and target.kind not in link.kinds:
                    target = None
                edge = Edge(node, link, target)
                edges.append(edge)
                incoming[target].append(edge)
                by_relation[link.relation].append(edge)
        return index

    @cached_property
    def _gaps(self) -> dict[tuple[str, str, str], Gap]:
        return {(gap.scope, gap.id, "" if gap.id else gap.kind): gap for gap in self.gaps}

    @cached_property
    def _gap_sorts(self) -> dict[tuple[str, str | None], Gap]:
        return {(gap.scope, sort): gap for gap in reversed(self.gaps) for sort in (gap.kind, gap.role)}
