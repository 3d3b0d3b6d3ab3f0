"""Resolves what the three files of each feature cite."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from zaip_lint.api import Link, Linking, Node, Reading, Relation, listed
from zaip_lint.dialects.checklists.citations import Citation, Ordered, once_a_line
from zaip_lint.dialects.checklists.folders import by_folder, name_of
from zaip_lint.dialects.checklists.rule_names import UNCOVERED, UNKNOWN, WITHOUT_CRITERIA
from zaip_lint.dialects.speckit.ids import Key, joined, key_of, prefix_of
from zaip_lint.dialects.speckit.records import KINDS, SCENARIO, STORY, SpecKitFile, SpecKitTask
from zaip_lint.dialects.speckit.settings import SpecKitSettings

_SUFFIX = re.compile(r"(?<=[\da-z])[-_][a-zA-Z\d]+$|(?<=\d)(?:[a-zA-Z]+\d?|\.\d+)$")
_DOUBLED = re.compile(r"N?FR-(?=N?FR-|SC-)")


def link(linking: Linking) -> Iterator[Node]:
    if not _is_spec_kit(linking):
        for path in list(linking.readings):
            linking.decline(path)
    for readings in by_folder(linking).values():
        yield from _linked(linking, readings)


def _is_spec_kit(linking: Linking) -> bool:
    """Many a project keeps something else in numbered folders under `specs/`."""
    return (
        any(isinstance(node, SpecKitFile) and (node.defines or node.from_template) for node in linking.nodes)
        or not all(reading.nodes for reading in linking.readings.values())
        or any(".specify/" in path for path in linking.listing.paths)
    )


def _linked(linking: Linking, readings: Mapping[str, Reading[Node]]) -> Iterator[Node]:
    nodes = [node for reading in readings.values() for node in reading.nodes]
    files = [node for node in nodes if isinstance(node, SpecKitFile)]
    tasks = [node for node in nodes if isinstance(node, SpecKitTask)]
    feature = _Feature(nodes, {prefix for file in files for prefix in file.defines})
    _note_missing_scenarios(linking, nodes)
    # Whether tasks are expected to take each kind.
    planned = {
        STORY: any(citation.id.startswith("US") for task in tasks for citation in task.cites),
        KINDS["FR"]: linking.settings.table(SpecKitSettings).fr_coverage,
    }
    for node in nodes:
        if isinstance(node, SpecKitTask):
            links = (
                *feature.links(node, node.cites, Relation.COVERS),
                *feature.links(node, node.depends, Relation.DEPENDS),
            )
            yield replace(node, links=links)
        elif isinstance(node, SpecKitFile):
            yield replace(node, links=tuple(feature.links(node, node.cites, Relation.CITES)))
        else:
            wanted = planned.get(STORY if node.kind == SCENARIO else node.kind)
            off = [WITHOUT_CRITERIA] if wanted else [WITHOUT_CRITERIA, UNCOVERED]
            yield replace(node, overrides=dict.fromkeys(off))
    _say_unchecked(linking, readings, feature.unchecked - {"T"})


def _say_unchecked(linking: Linking, readings: Mapping[str, Reading[Node]], prefixes: set[str]) -> None:
    for path, reading in readings.items():
        if prefixes and name_of(path) == "spec.md":
            kinds = listed(("story" if prefix == "US" else prefix for prefix in sorted(prefixes)), "or")
            why = f"defines no {kinds} in Spec Kit's way" if reading.whole else "could not be read"
            linking.unchecked(path, UNKNOWN, f"{path} {why}")


def _note_missing_scenarios(linking: Linking, nodes: Sequence[Node]) -> None:
    """Where no story has any, they are probably in another language."""
    seen = {node.parent for node in nodes if node.kind == SCENARIO}
    for story in nodes if seen else ():
        if story.kind == STORY and story.id not in seen:
            seen.add(story.id)
            message = f"{story.id} has no acceptance scenario, while other stories here do"
            linking.note(WITHOUT_CRITERIA, story.at().finding(message, "list its Given/When/Then scenarios"))


def _bases(id: str) -> Iterator[str]:
    """What a suffixed ID may be a clause of: `FR-004` for `FR-004b`."""
    while (base := _SUFFIX.sub("", id)) != id and any(map(str.isdecimal, base)):
        yield (id := base)


class _Feature:
    def __init__(self, nodes: Iterable[Node], checked: Collection[str]) -> None:
        self._checked = checked
        # The prefixes of references that could not be checked.
        self.unchecked: set[str] = set()
        self._first: dict[Key, Node] = {}
        for node in nodes:
            if node.id and node.kind != SCENARIO:
                self._first.setdefault(key_of(node.id), node)

    def links(self, source: Node, citations: Iterable[Citation], relation: Relation) -> Iterator[Link]:
        meant = self._as_meant(citations)
        return once_a_line(link for citation in meant for link in self._links(source, citation, relation))

    def _as_meant(self, citations: Iterable[Citation]) -> list[Citation]:
        """`FR-012-013` is a range, unless the feature has an ID of that spelling."""
        meant: list[Citation] = []
        for citation in citations:
            whole = joined(meant[-1], citation) if meant and citation.since else None
            if whole and key_of(whole.id) in self._first:
                meant[-1] = whole
            else:
                meant.append(citation)
        return meant

    def _links(self, source: Node, citation: Citation, relation: Relation) -> Iterator[Link]:
        id = citation.id if key_of(citation.id) in self._first else _DOUBLED.sub("", citation.id)
        prefix = prefix_of(id)
        if relation is Relation.COVERS and prefix in ("SC", "T"):
            relation = Relation.CITES
        targets = self._targets(id)
        if not targets and citation.firm:
            if prefix in self._checked:
                yield Link(relation, id, (KINDS[prefix],), citation.anchor, hint=self._hint(id))
            else:
                self.unchecked.add(prefix)
        inside = self._ordered.between(citation.since, id) if citation.since else ()
        for target in dict.fromkeys((*targets, *inside)):
            # A task may lie in a range or a family that it waits for; only naming itself is a loop.
            if target is not source or (key_of(id) == key_of(source.id) and not citation.since):
                yield Link(relation, target.id, (target.kind,), citation.anchor)

    def _targets(self, id: str) -> Sequence[Node]:
        if node := self._first.get(key_of(id)):
            return (node,)
        # `FR-004`, where there are only `FR-004a` and `FR-004b`.
        if clauses := self._clauses.get(key_of(id)):
            return clauses
        return [self._first[key] for key in map(key_of, _bases(id)) if key in self._first][:1]

    @cached_property
    def _clauses(self) -> dict[Key, list[Node]]:
        clauses = defaultdict(list)
        for node in self._first.values():
            for base in _bases(node.id):
                clauses[key_of(base)].append(node)
        return clauses

    @cached_property
    def _ordered(self) -> Ordered:
        return Ordered(self._first.values(), key_of)

    def _hint(self, id: str) -> str:
        series = key_of(id)[0]
        before, after = (n if n and key_of(n.id)[0] == series else None for n in self._ordered.around(id))
        file = "tasks.md" if prefix_of(id) == "T" else "spec.md"
        if before and after:
            has = f"goes from {before.id} to {after.id}"
        else:
            has = (
                f"ends at {before.id}"
                if before
                else f"starts at {after.id}"
                if after
                else "has no ID like it"
            )
        return (
            f"{file} {has}: mend the ID or, if it is another feature's, name that feature, as in `spec 012`"
        )
