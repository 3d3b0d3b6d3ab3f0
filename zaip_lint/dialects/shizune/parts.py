"""The parts of a handoff that have IDs, which are unique only within it."""

from collections.abc import Iterable

from zaip_lint.api import Anchor, Link, Node, Relation
from zaip_lint.dialects.shizune.records import DIALECT


def part(kind: str, id: str, anchor: Anchor, title: str) -> Node:
    return Node(
        kind=kind, id=id, anchor=anchor, scope=DIALECT, namespace=f"{anchor.path} {kind}", title=title
    )


def links_to(parts: Iterable[Node]) -> tuple[Link, ...]:
    return tuple(Link(Relation.CONTAINS, p.id, (p.kind,), p.anchor, p.kind, p.namespace) for p in parts)


def number(digits: str) -> str:
    return digits.lstrip("0") or "0"
