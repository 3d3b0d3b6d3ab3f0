"""From a source to a project: configure, claim, read, link."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache, partial

from msgspec import structs

from zaip_lint.analysis.claims import PROOF_FAMILY
from zaip_lint.engine.configuration import ConfigurationError, load_configuration
from zaip_lint.engine.facts import prepare_facts
from zaip_lint.engine.job import ReadOptions
from zaip_lint.engine.node_types import checked_nodes
from zaip_lint.engine.reading import read_files
from zaip_lint.engine.registry import Registry, blamed
from zaip_lint.model.globs import Globs
from zaip_lint.model.graph import Graph
from zaip_lint.model.memo import Memo
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Note, Reading, Suppression
from zaip_lint.model.settings import Settings
from zaip_lint.plugin.dialect import Dialect, Linking, Listing
from zaip_lint.plugin.file import File
from zaip_lint.plugin.project import Configuration, Project, Records
from zaip_lint.sources.source import Source

# With the words that the editor's quick fix writes.
_TODO = r"(?i)\W*todo\W*(?:say why)?\W*"


def load_project(
    source: Source,
    registry: Registry,
    memo: Memo,
    *,
    named: Sequence[str] = (),
    read_options: ReadOptions = ReadOptions(),
    is_base: bool = False,
    base: Project | None = None,
) -> Project:
    """`named` are the paths given on the command line. Records are read when they are first asked for."""
    try:
        configuration = load_configuration(source, registry)
    except ConfigurationError as error:
        # The change that mends a broken configuration must be able to pass.
        if not is_base:
            raise
        configuration = Configuration(registry.settings_type(), error=str(error))
    if not is_base:
        memo.paths = source.paths
    listing = cache(lambda: listing_of(source.paths, configuration.settings))
    claimed_before = base.claims if base and _lists_alike(base, source, configuration.settings) else {}

    @cache
    def files_of(dialect: Dialect) -> Sequence[str]:
        if dialect.name in claimed_before:
            return claimed_before[dialect.name]
        paths = claimed(dialect, listing(), named)
        if not paths or dialect.is_used is None:
            return paths
        with blamed(f"the dialect `{dialect.name}`"):
            is_used = dialect.is_used(listing(), paths, lambda path: File(path, source))
            # Deleting the one file that shows the format must not turn its rules off.
            if base and not is_used:
                before = listing_of(base.paths, base.settings)
                is_used = dialect.is_used(before, claimed(dialect, before), base.file)
        return paths if is_used else []

    return Project(
        source=source,
        configuration=configuration,
        load=lambda: _records(source, listing(), files_of, registry, memo, read_options),
        claim=lambda: {
            d.name: files_of(d) for d in registry.dialects.values() if not d.auxiliary and files_of(d)
        },
        prepare=partial(prepare_facts, source, memo, read_options),
        memo=memo,
        rules=registry.rules,
        dialects=registry.dialects,
        base=base,
    )


def _lists_alike(base: Project, source: Source, settings: Settings) -> bool:
    """Then a dialect claims the same files on both sides."""
    return base.settings == settings and base.paths == source.paths


def listing_of(paths: Collection[str], settings: Settings) -> Listing:
    if settings.exclude:
        excluded = Globs(settings.exclude)
        paths = {path: None for path in paths if not excluded.match(path)}.keys()
    return Listing(paths, settings)


def claimed(dialect: Dialect, listing: Listing, named: Sequence[str] = ()) -> list[str]:
    with blamed(f"the dialect `{dialect.name}`"):
        paths = set(dialect.claim(listing))
    paths.update(Globs(listing.settings.paths.get(dialect.name, ())).select(listing.paths))
    if dialect.reads_named_files:
        paths.update(named)
    return sorted(path for path in paths if path in listing.paths)


def _records(
    source: Source,
    listing: Listing,
    files_of: Callable[[Dialect], Sequence[str]],
    registry: Registry,
    memo: Memo,
    read_options: ReadOptions,
) -> Records:
    by_dialect: dict[str, dict[str, Reading[Node]]] = {}
    nodes: list[Node] = []
    notes: list[Note] = []
    for dialect in registry.dialects.values():
        if readings := read_files(dialect, files_of(dialect), source, listing.settings, memo, read_options):
            linking = Linking(
                readings, listing, [], partial(_read_linked, dialect, source, listing.settings, memo)
            )
            with blamed(f"the dialect `{dialect.name}`"):
                nodes += checked_nodes(dialect.link(linking), dialect.link, cached=False)
            # `link` may have declined files, which only their neighbours could tell.
            if readings:
                by_dialect[dialect.name] = readings
                notes += linking.notes
    gaps = [gap for readings in by_dialect.values() for reading in readings.values() for gap in reading.gaps]
    suppressions = {}
    seen: set[tuple[str, object, str]] = set()
    for readings in by_dialect.values():
        own = [note for reading in readings.values() for note in reading.notes]
        # Two dialects may read one file, and find the same fault in it.
        notes += [note for note in own if _sameness(note) not in seen]
        seen.update(map(_sameness, own))
        suppressions.update({path: r.suppressions for path, r in readings.items() if r.suppressions})
    return Records(
        Graph(nodes, gaps),
        by_dialect,
        notes,
        [_without_todo(one, listing.settings) for in_file in suppressions.values() for one in in_file],
        frozenset(name for name in by_dialect if not registry.dialects[name].auxiliary),
    )


def _without_todo(suppression: Suppression, settings: Settings) -> Suppression:
    """Where claims need tests, a placeholder is no reason to do without one."""
    is_excuse = any(name.partition("/")[0] == PROOF_FAMILY for name in suppression.rules)
    if is_excuse and settings.requires_tests and re.fullmatch(_TODO, suppression.reason):
        return structs.replace(suppression, reason="")
    return suppression


def _read_linked(
    dialect: Dialect, source: Source, settings: Settings, memo: Memo, paths: Sequence[str]
) -> dict[str, Reading[Node]]:
    if dialect.read_linked:
        # Under another name, since the memo may know the same file as one that `read` declined.
        dialect = replace(dialect, name=f"{dialect.name}-linked", read=dialect.read_linked)
    return read_files(dialect, paths, source, settings, memo, ReadOptions())


def _sameness(note: Note) -> tuple[str, object, str]:
    return note.rule, note.finding.anchor, note.finding.message
