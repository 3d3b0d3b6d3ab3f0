"""The IDs of one feature, and the links that citations of them make."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from zaip_lint.api import Link, Node, Relation, Severity
from zaip_lint.dialects.checklists.citations import Citation, Ordered
from zaip_lint.dialects.speckit.ids import Key, joined, key_of, prefix_of, story_of
from zaip_lint.dialects.speckit.records import KINDS, SCENARIO, STORY, TASK, SpecKitFile

_SUFFIX = re.compile(r"(?<=[\da-z])[-_][a-zA-Z\d]+$|(?<=\d)(?:[a-zA-Z]+\d?|\.\d+)$")
_DOUBLED = re.compile(r"N?FR-(?=N?FR-|SC-)")


def _bases(id: str) -> Iterator[str]:
    """What a suffixed ID may be a clause of: `FR-004` for `FR-004b`."""
    while (base := _SUFFIX.sub("", id)) != id and any(map(str.isdecimal, base)):
        yield (id := base)


class Feature:
    def __init__(self, nodes: Sequence[Node], in_project: Collection[Key]) -> None:
        """`in_project` holds the IDs of every feature."""
        self._in_project = in_project
        self._checked = {prefix for n in nodes if isinstance(n, SpecKitFile) for prefix in n.defines}
        self._has_tasks = any(node.kind == TASK for node in nodes)
        # What was cited but could not be checked: prefixes, and `scenario`.
        self.unchecked: set[str] = set()
        self._first: dict[Key, Node] = {}
        self._scenarios: defaultdict[str | None, dict[Key, Node]] = defaultdict(dict)
        for node in nodes:
            if node.kind == SCENARIO:
                self._scenarios[node.parent][key_of(node.id)] = node
            elif node.id:
                self._first.setdefault(key_of(node.id), node)
        # What a task can cover, by its ID as it is written.
        self._covered = {n.id: n for n in self._first.values() if n.kind in (STORY, KINDS["FR"])}

    def missing(self, citations: Iterable[Citation]) -> list[Citation]:
        """The citations that name nothing."""
        return [one for one in self._as_meant(citations) if not self._targets(one.id)]

    def links(self, source: Node, citations: Iterable[Citation], relation: Relation) -> Iterator[Link]:
        for citation in self._as_meant(citations):
            target = self._covered.get(citation.id)
            if target and not citation.since:
                # Most citations are as plain as this.
                yield Link(relation, target.id, (target.kind,), citation.anchor)
            else:
                yield from self._links(source, citation, relation)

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
        if story_of(citation.id):
            yield from self._scenario_links(source, citation, relation)
            return
        id = citation.id if key_of(citation.id) in self._first else _DOUBLED.sub("", citation.id)
        prefix = prefix_of(id)
        if relation is Relation.COVERS and prefix in ("SC", "T"):
            relation = Relation.CITES
        targets = self._targets(id)
        if not targets and citation.firm:
            if prefix in self._checked or (prefix == "T" and self._has_tasks):
                severity = Severity.WARNING if self._is_unsure(source, citation, id) else None
                kinds = (KINDS[prefix],)
                yield Link(relation, id, kinds, citation.anchor, hint=self._hint(id), severity=severity)
            else:
                self.unchecked.add(prefix)
        between = self._ordered.between(citation.since, id) if citation.since else ()
        inside = [node for node in between if node.kind == KINDS[prefix]]
        for target in dict.fromkeys((*targets, *inside)):
            # A task may lie in a range or a family that it waits for; only naming itself is a loop.
            if target is not source or (key_of(id) == key_of(source.id) and not citation.since):
                yield Link(relation, target.id, (target.kind,), citation.anchor)

    def _is_unsure(self, source: Node, citation: Citation, id: str) -> bool:
        prefix = prefix_of(id)
        if citation.is_guess or prefix not in self._checked:
            return True
        # Prose often speaks of another feature's requirement without naming that feature.
        is_prose = isinstance(source, SpecKitFile) and prefix != "US"
        return is_prose and any(key_of(one) in self._in_project for one in (id, *_bases(id)))

    def _scenario_links(self, source: Node, citation: Citation, relation: Relation) -> Iterator[Link]:
        story = self._first.get(key_of(story_of(citation.id)))
        if story is None:
            if not self._targets(story_of(citation.id)):
                yield from self._links(
                    source, replace(citation, id=story_of(citation.id), since=""), relation
                )
            return
        scenarios = self._scenarios[story.id]
        first, last = key_of(citation.since or citation.id), key_of(citation.id)
        for key, scenario in scenarios.items():
            if first <= key <= last or key == last:
                yield Link(relation, scenario.id, (SCENARIO,), citation.anchor)
        if last in scenarios or not citation.firm:
            return
        if scenarios:
            hint = f"the last scenario of {story.id} is {scenarios[max(scenarios)].id}: mend the number"
            yield Link(
                relation, citation.id, (SCENARIO,), citation.anchor, hint=hint, severity=Severity.WARNING
            )
        else:
            self.unchecked.add(SCENARIO)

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
        elif before:
            has = f"ends at {before.id}"
        elif after:
            has = f"starts at {after.id}"
        else:
            has = "has no ID like it"
        return (
            f"{file} {has}: mend the ID or, if it is another feature's, name that feature, as in `spec 012`"
        )
