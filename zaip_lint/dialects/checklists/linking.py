"""Links the files of one spec's folder, for Kiro and Spec Kit. Each says what a cited ID stands for.

A node that gains nothing is returned as it is: a change and its base then share it, and need not compare it.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec.structs import replace

from zaip_lint.api import Link, Linking, Node, Reading, Relation, Role, RuleName, Severity, Wording
from zaip_lint.dialects.checklists.citations import Citation, CitingNode
from zaip_lint.dialects.checklists.folders import folder_of, name_of

# Gives the links that a node's citations make.
Resolve = Callable[[Node, Sequence[Citation], Relation], Iterable[Link]]


def by_folder(linking: Linking) -> dict[str, dict[str, Reading[Node]]]:
    """The readings of each folder, by path."""
    folders: defaultdict[str, dict[str, Reading[Node]]] = defaultdict(dict)
    for path, reading in linking.readings.items():
        folders[folder_of(path)][path] = reading
    return folders


class SpecFolder:
    def __init__(self, linking: Linking, readings: dict[str, Reading[Node]]) -> None:
        self.linking = linking
        self.readings = readings
        self.nodes = [node for reading in readings.values() for node in reading.nodes]

    def paths_named(self, names: Collection[str]) -> list[str]:
        return [path for path in self.readings if name_of(path) in names]

    def say_unchecked(self, path: str, why: str) -> None:
        """Says why the references into or out of a file were not checked."""
        self.linking.unchecked(path, RuleName.UNKNOWN_REFERENCE, f"{path} {why}")

    def warn(
        self, node: Node, citation: Citation, message: str, help: str, key: str, cause: str = ""
    ) -> None:
        """Of a citation that names nothing and makes no link. `key` is the cause, unless one is given."""
        finding = node.on(citation.anchor).finding(
            message,
            help,
            key=f"{key}:{citation.id}",
            severity=Severity.WARNING,
            cause=f"{node.scope} {cause or key}",
        )
        self.linking.note(RuleName.UNKNOWN_REFERENCE, finding)


def with_links(node: CitingNode, cited: Resolve, awaited: Resolve) -> CitingNode:
    """A task covers what it cites. Anything else only needs it to exist."""
    links = []
    if node.cites:
        relation = Relation.COVERS if node.role is Role.TASK else Relation.CITES
        links += _once_a_line(cited(node, node.cites, relation))
    if node.depends:
        links += _once_a_line(awaited(node, node.depends, Relation.DEPENDS))
    return replace(node, links=tuple(links)) if links else node


def _once_a_line(links: Iterable[Link]) -> list[Link]:
    """Drops the repeats of a missing ID on one line, which are one fault."""
    kept = []
    seen = set()
    for link in links:
        if link.hint and link.anchor.span:
            place = (link.target, link.namespace, link.anchor.span.line)
            if place in seen:
                continue
            seen.add(place)
        kept.append(link)
    return kept


def exempt(node: Node, rule: str) -> Node:
    if node.exempt_from(rule):
        return node
    return replace(node, overrides={**(node.overrides or {}), rule: None})


def worded(node: Node, rule: str, wording: Wording) -> Node:
    return replace(node, wording={**(node.wording or {}), rule: wording})
