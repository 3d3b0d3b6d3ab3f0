"""Finds what a cited number stands for among the requirements and criteria of one spec, or its tasks."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from zaip_lint.api import Link, Node, Relation
from zaip_lint.dialects.checklists.citations import Citation, Ordered
from zaip_lint.dialects.checklists.folders import name_of
from zaip_lint.dialects.kiro.numbers import in_order
from zaip_lint.dialects.kiro.records import CRITERION, REQUIREMENT, TASK


class SpecNumbers:
    """The requirements and criteria of one spec, or its tasks."""

    def __init__(self, nodes: Sequence[Node], namespace: str, other_numbers: Collection[str]) -> None:
        self._namespace = namespace
        self._other_numbers = other_numbers
        self.first: dict[str, Node] = {}
        self.children: defaultdict[str, list[Node]] = defaultdict(list)
        for node in nodes:
            self.first.setdefault(node.id, node)
            self.children[node.parent or node.id.rpartition(".")[0]].append(node)

    def links(self, source: Node, citations: Sequence[Citation], relation: Relation) -> Iterator[Link]:
        if not self.first:
            return
        # A Depends label holds up nothing.
        advisory = relation is Relation.DEPENDS
        for citation in citations:
            anchor, targets = citation.anchor, self._targets(citation.id)
            if not targets and self.lacks(citation) and not citation.is_guess:
                kinds, hint = (self.kind_of(citation.id),), self.hint(citation.id)
                yield Link(relation, citation.id, kinds, anchor, "", self._namespace, hint=hint)
            if citation.since:
                targets = [*targets, *self._inside(citation.since, citation.id)]
            for target in targets:
                link = Link(relation, target.id, (target.kind,), anchor, "", self._namespace)
                yield replace(link, advisory=True) if advisory else link

    def lacks(self, citation: Citation) -> bool:
        return citation.firm and not self._targets(citation.id) and not self._is_other(citation.id)

    def kind_of(self, id: str) -> str:
        if self._namespace:
            return TASK
        return CRITERION if "." in id else REQUIREMENT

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

    def hint(self, id: str) -> str:
        parent = self.first.get(id.rpartition(".")[0])
        if parent and parent.id in self.children:
            holder, others = parent.name, self.children[parent.id]
        else:
            holder = name_of(self._ordered.nodes[0].path)
            others = self.children.get("") or self._ordered.nodes
        last = max(others, key=lambda node: in_order(node.id))
        where = f"ends at {last.name}" if in_order(id) > in_order(last.id) else "skips that number"
        return f"{holder} {where}: mend the number, or add what it stands for"
