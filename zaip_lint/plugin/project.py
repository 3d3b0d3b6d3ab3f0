"""The whole project, as a rule sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from io import BytesIO
from posixpath import dirname
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from zaip_lint.inputs.digest import Digest, digest
from zaip_lint.model.anchor import Anchor
from zaip_lint.model.criteria import Criteria, CriteriaIndex
from zaip_lint.model.graph import Graph
from zaip_lint.model.memo import Memo, MemoTable
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Note, Reading, Suppression
from zaip_lint.model.settings import Settings
from zaip_lint.plugin.file import File
from zaip_lint.plugin.inputs import Inputs
from zaip_lint.sources.blobs import blob_id_of
from zaip_lint.sources.lfs import PointerError, refuse_pointer
from zaip_lint.sources.source import Source, TooLargeError

if TYPE_CHECKING:
    from typing import BinaryIO

    from zaip_lint.model.counterparts import Counterparts
    from zaip_lint.plugin.dialect import Dialect
    from zaip_lint.plugin.rule import Rule
    from zaip_lint.sources.commits import Commits

N = TypeVar("N", bound=Node)
T = TypeVar("T")


@dataclass(frozen=True)
class Fact(Generic[T]):
    """A pure function of a file's bytes, memoised like a reading. `type` is what msgspec decodes it as."""

    name: str
    type: Any
    compute: "Callable[[BinaryIO], T]"
    # Stands for whatever else `compute` depends on. A result is reused only with the same variant.
    variant: str = ""


_DIGEST = Fact[Digest]("digest", Digest, digest)


def fact_table(memo: Memo, fact: Fact[T]) -> MemoTable[T]:
    return memo.table(f"fact:{fact.name}", fact.type)


@dataclass(frozen=True)
class Configuration:
    settings: Settings
    # The table that the settings stand in; None when there is no configuration file.
    anchor: Anchor | None = None
    # Why a base's configuration could not be used, so that the defaults stand in for it.
    error: str = ""


@dataclass(frozen=True)
class Records:
    """The outcome of reading and linking."""

    graph: Graph
    # By dialect, then path: the files that were accepted.
    readings: Mapping[str, Mapping[str, Reading[Node]]]
    notes: Sequence[Note]
    suppressions: Sequence[Suppression]
    # The dialects that have files here, auxiliary ones aside.
    dialects: frozenset[str]


@dataclass(frozen=True)
class Usage:
    """What the other rules did, for a `LATE` rule."""

    # Rules that judged everything.
    ran: frozenset[str] = frozenset()
    # Each suppression that hid a finding, with the finding's rule.
    suppressed: frozenset[tuple[Suppression, str]] = frozenset()


@dataclass(frozen=True, kw_only=True, eq=False)
class Project:
    """Records are read when they are first asked for, so a base that no rule looks into costs nothing."""

    source: Source
    configuration: Configuration
    load: Callable[[], Records]
    claim: Callable[[], Mapping[str, Sequence[str]]] = dict
    # Has worker processes compute a picklable fact about these files, and yields each path that is ready.
    prepare: Callable[[Callable[[str], Fact[Any]], Sequence[str]], Iterable[str]] = lambda fact_of, paths: ()
    memo: Memo
    rules: "Mapping[str, Rule]"
    dialects: "Mapping[str, Dialect]"
    inputs: Inputs = Inputs()
    base: "Project | None" = None
    commits: "Commits | None" = None
    usage: Usage = Usage()
    _shared: dict[Callable[..., Any], Any] = field(default_factory=dict, repr=False)

    @property
    def settings(self) -> Settings:
        return self.configuration.settings

    @cached_property
    def loaded(self) -> Records:
        return self.load()

    @cached_property
    def claims(self) -> Mapping[str, Sequence[str]]:
        """The files that may be records, by dialect, auxiliary ones aside. Nothing is read to tell."""
        return self.claim()

    def after(self, ran: Iterable[str], suppressed: Iterable[tuple[Suppression, str]]) -> "Project":
        """The same project, as a `LATE` rule sees it."""
        return replace(self, load=lambda: self.loaded, usage=Usage(frozenset(ran), frozenset(suppressed)))

    @cached_property
    def graph(self) -> Graph:
        return self.loaded.graph

    def records(self, kind: type[N]) -> Sequence[N]:
        """Every node of one typed kind, retired ones included."""
        return self.graph.of_type(kind)

    def criteria(self, node: Node) -> Criteria:
        """The criteria that a requirement has, or that a piece of work answers for."""
        return self.shared(_criteria_index).of(node)

    def shared(self, calculate: "Callable[[Project], T]") -> T:
        """A calculation that several rules and reports use, made once for this project."""
        if calculate not in self._shared:
            self._shared[calculate] = calculate(self)
        return self._shared[calculate]  # type: ignore[no-any-return]

    @property
    def paths(self) -> Collection[str]:
        """Every file that git does not ignore, records or not."""
        return self.source.paths

    def is_folder(self, path: str) -> bool:
        return path in self._folders

    def file(self, path: str) -> File:
        """Any listed file, to read or parse; that may raise `UnreadableError` or `ParseError`."""
        return File(path, self.source)

    def fact(self, fact: Fact[T], path: str) -> T:
        """A fact about a listed file, computed only if its content is new. May raise `UnreadableError`."""
        table = fact_table(self.memo, fact)
        identity = self.source.identity(path)
        try:
            return table.get(path, identity, fact.variant)
        except KeyError:
            pass
        try:
            data = self.source.read(path)
        except TooLargeError:
            content, stream = identity, self.source.open(path)
        else:
            refuse_pointer(data)
            content, stream = blob_id_of(data), BytesIO(data)
            table.alias(path, identity, content)
        with stream:
            with suppress(KeyError):
                return table.get(path, content, fact.variant)
            value = fact.compute(stream)
        table.put(path, content, value, fact.variant)
        return value

    def known_facts(self, fact: Fact[T], paths: Iterable[str]) -> dict[str, T]:
        """By path, those that the memo has without a file being read."""
        table = fact_table(self.memo, fact)
        known = {}
        for path in paths:
            try:
                known[path] = table.get(path, self.source.identity(path), fact.variant)
            except KeyError:
                continue
        return known

    def digest(self, path: str) -> Digest:
        """A listed file's SHA-256, as it is and with LF line ends and no BOM. May raise `UnreadableError`."""
        try:
            return self.fact(_DIGEST, path)
        except PointerError as pointer:
            return Digest(pointer.sha256, pointer.sha256)

    def changed(self, paths: Iterable[str]) -> Collection[str]:
        """Those of these paths that were added, deleted or edited since the base, line ends aside."""
        from zaip_lint.sources.compare import changed_paths

        return () if self.base is None else changed_paths(self.base.source, self.source, paths)

    @cached_property
    def touched(self) -> frozenset[str]:
        """The files that may be records, here or in the base, and that were added, edited or deleted."""
        base = self.base
        if base is None:
            return frozenset()
        sides = [self] if self.settings == base.settings and self.paths == base.paths else [self, base]
        claimed = [path for side in sides for paths in side.claims.values() for path in paths]
        return frozenset(self.changed(claimed))

    @property
    def counterparts(self) -> "Counterparts":
        """Which node of the base is which node now. Reads the base's records."""
        return self.shared(_counterparts)

    @cached_property
    def _folders(self) -> set[str]:
        folders = {"."}
        for path in self.paths:
            while (path := dirname(path)) and path not in folders:
                folders.add(path)
        return folders


def _criteria_index(project: Project) -> CriteriaIndex:
    return CriteriaIndex(project.graph)


def _counterparts(project: Project) -> "Counterparts":
    from zaip_lint.model.counterparts import Counterparts

    return Counterparts(project.base.graph if project.base else Graph(()), project.graph)
