"""Which node of a base is which node now, through moved files and renamed IDs."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter

from msgspec.structs import asdict

from zaip_lint.model.graph import Graph
from zaip_lint.model.node import Node, Relation

# Fields that a rename or a move changes.
_INCIDENTAL = ("id", "parent", "date")
_PLACE = attrgetter("scope", "namespace", "id", "anchor.path")


class Counterparts:
    """Pairs are made generously: whoever uses them compares the two nodes, so a wrong pair hides nothing."""

    def __init__(self, before: Graph, after: Graph) -> None:
        self._before, self._after = before, after
        self._now: dict[Node, Node] = {}
        self._then: dict[Node, Node] = {}
        # A file that did not change is read once, so both sides hold most of its very nodes.
        self._shared = set(before.nodes).intersection(after.nodes)
        self._gone = [node for node in before.nodes if node not in self._shared]
        self._new = [node for node in after.nodes if node not in self._shared]
        self._pair_by(_PLACE, in_order=True)
        self._pair_by(lambda node: node.id and (node.scope, node.namespace, node.id), in_order=True)
        if self._gone and self._new:
            self._follow_scopes()
            self._follow_ids()

    def now(self, old: Node) -> Node | None:
        """What a node of the base has become; None when it is gone."""
        return old if old in self._shared else self._now.get(old)

    def then(self, new: Node) -> Node | None:
        """What a node was in the base; None when it is new."""
        return new if new in self._shared else self._then.get(new)

    @cached_property
    def renamed(self) -> Mapping[str, str]:
        """The new ID for each old one that changed."""
        return {old.id: new.id for old, new in self._now.items() if old.id != new.id}

    @cached_property
    def scopes(self) -> Mapping[str, str]:
        """The new name of each scope, such as a feature's folder, that was moved."""
        return {old.scope: new.scope for old, new in self._now.items() if old.scope != new.scope}

    def follow(self, text: str) -> str:
        """A text with today's IDs."""
        return self._old_ids.sub(lambda match: self.renamed[match[0]], text) if self.renamed else text

    @cached_property
    def _old_ids(self) -> re.Pattern[str]:
        ids = sorted(self.renamed, key=len, reverse=True)
        return re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(map(re.escape, ids))})(?![A-Za-z0-9])")

    def _follow_scopes(self) -> None:
        kept = {node.scope for node in self._before.nodes} & {node.scope for node in self._after.nodes}
        contents: defaultdict[str, set[Hashable]] = defaultdict(set)
        for node in (*self._gone, *self._new):
            if node.id and node.scope not in kept:
                contents[node.scope].add((node.namespace, node.id, node.title))
        # Folders moved as they were, then those that were edited on the way.
        whole = {scope: frozenset(nodes) for scope, nodes in contents.items()}
        self._pair_by(lambda n: n.id and n.scope in whole and (whole[n.scope], n.namespace, n.id))
        self._pair_by(lambda n: n.title and n.scope in whole and (n.namespace, n.id, n.title))

    def _follow_ids(self) -> None:
        left = -1
        while self._gone and self._new and left != len(self._gone):
            left = len(self._gone)
            self._pair_by(self._content)
            self._pair_by(self._referrers)
            self._pair_by(lambda node: node.id and node.title and (node.scope, node.kind, node.title))
        # Those still alike in everything can stand for one another.
        self._pair_by(self._content, in_order=True)

    def _content(self, node: Node) -> Hashable:
        """All that a node says, but for IDs that may have changed."""
        if not node.id:
            return None
        graph = self._graph_of(node)
        values = [
            value
            for name, value in asdict(node).items()
            if name not in _INCIDENTAL and isinstance(value, str | int | float | None)
        ]
        targets = [(edge.link.field, self._settled(edge.target)) for edge in graph.outgoing(node)]
        return *values, *targets, self._settled(graph.parent(node))

    def _referrers(self, node: Node) -> Hashable:
        """The fields that name a node. A list that holds it says too little: another may take its place."""
        edges = self._graph_of(node).incoming(node)
        fields = frozenset(
            (source, edge.link.field)
            for edge in edges
            if edge.link.relation is not Relation.CONTAINS and (source := self._settled(edge.source))
        )
        return fields and (node.kind, fields)

    def _settled(self, node: Node | None) -> Node | None:
        """One value for both nodes of a pair, and None for any that has no pair yet."""
        return node and (node if node in self._then else self.now(node))

    def _graph_of(self, node: Node) -> Graph:
        return self._before if node in self._of_base else self._after

    @cached_property
    def _of_base(self) -> set[Node]:
        return set(self._gone)

    def _pair_by(self, likeness: Callable[[Node], Hashable], *, in_order: bool = False) -> None:
        """Pair the nodes that are alike; unless `in_order`, only where that leaves no choice."""
        gone, new = _grouped(self._gone, likeness), _grouped(self._new, likeness)
        for key, olds in gone.items():
            news = new.get(key, ())
            if in_order or len(olds) == len(news) == 1:
                for old, node in zip(olds, news, strict=False):
                    self._now[old], self._then[node] = node, old
        self._gone = [node for node in self._gone if node not in self._now]
        self._new = [node for node in self._new if node not in self._then]


def _grouped(nodes: Iterable[Node], likeness: Callable[[Node], Hashable]) -> dict[Hashable, list[Node]]:
    groups = defaultdict(list)
    for node in nodes:
        if key := likeness(node):
            groups[key].append(node)
    return groups
