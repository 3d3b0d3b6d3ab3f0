"""One format's specs: what each may be called, and what each of its IDs stands for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256

from zaip_lint.analysis.claims import claims
from zaip_lint.api import CitedId, Ids, Node, Project, Provable, Relation, Role

_NUMBERED = re.compile(r"(\d{3,})-(.+)")
_REQUIRING = (Role.REQUIREMENT, Role.CRITERION)
_DIGITS = re.compile(r"(\d+)")


def spec_key(name: str) -> str:
    """`Dark Mode`, `dark_mode` and `dark-mode` name one spec."""
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


class Specs:
    """A spec is a scope. What an ID stands for is a list of `Provable.key`."""

    def __init__(self, project: Project, dialect: str) -> None:
        self.dialect = dialect
        self.proving = project.dialects[dialect].proving
        self._project = project
        self._provables = claims(project).by_dialect[dialect]
        paths = project.loaded.readings[dialect]
        nodes = [node for node in project.graph.nodes if node.path in paths]
        # What could not be read may define any ID.
        self.incomplete = {gap.scope for gap in project.graph.gaps if gap.path in paths}
        self.scopes = {provable.node.scope for provable in self._provables}
        if self.proving.ids is Ids.PER_SPEC:
            # A spec of which nothing was understood is a second spec all the same.
            self.scopes |= {node.scope for node in nodes} | self.incomplete
        # Where IDs are phrases, a test cites provables alone.
        citable = (node for node in nodes if node.id and node.scope in self.scopes and _is_citable(node))
        self._nodes = [] if self.proving.ids is Ids.NAMES else list(citable)

    @cached_property
    def signature(self) -> str:
        """Changes with all that decides what a citation means. It is far quicker to make than `_targets`."""
        provables = [(one.node.scope, one.names, one.requirements) for one in self._provables]
        nodes = [(node.scope, node.namespace, node.id, not node.role) for node in self._nodes]
        cited = [self._cited_by(node) for node in self._nodes if node.role is None]
        parts = self.dialect, sorted(self.scopes), sorted(self.incomplete), provables, nodes, cited
        return sha256(repr(parts).encode()).hexdigest()[:16]

    def find(self, scope: str, cited: CitedId) -> Sequence[str] | None:
        """What a citation proves in a spec, which may be nothing; None if the spec lacks the ID."""
        found = self._targets[scope].get(self._key(cited.id, cited.namespace))
        if (
            found is None
            or not cited.since
            or self._key(cited.since, cited.namespace) not in self._targets[scope]
        ):
            return found
        return [*found, *self._between(scope, cited.since, cited.id)]

    def having(self, cited: CitedId) -> Sequence[str]:
        """The specs that have an ID."""
        return self._scopes_by_id.get(self._key(cited.id, cited.namespace), ())

    def has_prefix_of(self, cited: CitedId) -> bool:
        return self._key(cited.id).partition("-")[0] in self._prefixes

    def named(self, name: str) -> Sequence[str]:
        """The specs that a folder's name, path or number may stand for."""
        return self.aliases.get(spec_key(name), ())

    def name_of(self, scope: str) -> str:
        """The shortest name that is this spec's alone."""
        return next((name for name in _names_of(scope) if len(self.named(name)) == 1), scope)

    def folder_of(self, scope: str) -> str:
        """The same, but never a bare number."""
        names = (name for name in _names_of(scope) if not name.isdecimal())
        return next((name for name in names if len(self.named(name)) == 1), scope)

    def citation_of(self, provable: Provable) -> str:
        """What follows `covers: ` to cite it."""
        scope = provable.node.scope
        telling = (n for n in provable.names if self._targets[scope][self._key(n)] == [provable.key])
        name = next(telling, provable.names[-1])
        return name if self.proving.ids is Ids.UNIQUE else f"{self.name_of(scope)}#{name}"

    def requirements_of(self, key: str) -> list[str]:
        provable = claims(self._project).by_key[key]
        return [self.proving.normal(name) for name in provable.requirements]

    @cached_property
    def aliases(self) -> dict[str, list[str]]:
        aliases = defaultdict(list)
        for scope in self._targets:
            for name in dict.fromkeys(map(spec_key, _names_of(scope))):
                aliases[name].append(scope)
        for scope in self._targets:
            numbered = _NUMBERED.fullmatch(scope.rpartition("/")[2])
            if numbered and all(other != numbered[2] for other in self._targets):
                aliases[spec_key(numbered[2])].append(scope)
        return dict(aliases)

    @cached_property
    def _scopes_by_id(self) -> dict[str, list[str]]:
        scopes = defaultdict(list)
        for scope, targets in self._targets.items():
            for key in targets:
                scopes[key].append(scope)
        return scopes

    @cached_property
    def _prefixes(self) -> set[str]:
        return {key.partition("-")[0] for key in self._scopes_by_id}

    def _key(self, id: str, namespace: str = "") -> str:
        return f"{namespace}\0{self.proving.normal(id)}" if namespace else self.proving.normal(id)

    @cached_property
    def _targets(self) -> dict[str, dict[str, list[str]]]:
        """By scope, what each ID stands for. Whatever is read here must go into `signature`."""
        targets: dict[str, dict[str, list[str]]] = {scope: {} for scope in sorted(self.scopes)}
        of_requirement = defaultdict(list)
        for provable in self._provables:
            scope, key = provable.node.scope, provable.key
            for name in dict.fromkeys(map(self._key, provable.names)):
                targets[scope].setdefault(name, []).append(key)
            for name in provable.requirements:
                of_requirement[scope, name].append(key)
        # Where IDs are phrases, a title that is a requirement's name groups tests and cites nothing.
        prefix = "requirement" if self.proving.ids is Ids.NAMES else ""
        for (scope, name), keys in of_requirement.items():
            targets[scope].setdefault(self._key(name, prefix), keys if len(keys) == 1 else [])
        for node in self._nodes:
            in_scope = targets[node.scope]
            if node.role:
                in_scope.setdefault(self._key(node.id), [])
            else:
                keys = [key for id in self._cited_by(node) for key in in_scope.get(self._key(id), ())]
                in_scope[self._key(node.id, node.namespace)] = keys
        return targets

    def _cited_by(self, node: Node) -> list[str]:
        edges = (edge for edge in self._project.graph.outgoing(node) if edge.link.relation is Relation.CITES)
        return [edge.target.id for edge in edges if edge.target and not edge.target.namespace]

    def _between(self, scope: str, first: str, last: str) -> Iterator[str]:
        """What a range takes in: the IDs of the same shape as its ends."""
        low, high = (_in_order(self._key(end)) for end in (first, last))
        for key, targets in self._targets[scope].items():
            place = _in_order(key)
            if place[::2] == low[::2] and low < place < high:
                yield from targets


def specs(project: Project) -> dict[str, Specs]:
    """By dialect, for those that have something to prove."""
    return project.shared(_all_specs)


def citation_of(project: Project, provable: Provable) -> str:
    """The line that cites a criterion, less the comment mark."""
    return f"covers: {specs(project)[claims(project).dialect_of(provable)].citation_of(provable)}"


def _all_specs(project: Project) -> dict[str, Specs]:
    return {name: Specs(project, name) for name, provables in claims(project).by_dialect.items() if provables}


def _is_citable(node: Node) -> bool:
    """A requirement, a criterion, or what stands for some, as a design's Property does."""
    return node.role in _REQUIRING or bool(node.namespace and node.role is None)


def _names_of(scope: str) -> list[str]:
    """A folder's number, then ever more of its path."""
    parts = scope.split("/")
    numbered = _NUMBERED.fullmatch(parts[-1])
    paths = ["/".join(parts[index:]) for index in reversed(range(len(parts)))]
    return [numbered[1], *paths] if numbered else paths


def _in_order(id: str) -> list[str]:
    """Text and numbers by turns, the numbers padded so that they sort by value."""
    return [part.zfill(20) if index % 2 else part for index, part in enumerate(_DIGITS.split(id))]
