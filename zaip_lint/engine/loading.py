"""From a source to a project: configure, claim, read, link."""

from collections.abc import Collection, Sequence
from functools import partial

from zaip_lint.engine.configuration import ConfigurationError, load_configuration
from zaip_lint.engine.reading import Pace, read_files
from zaip_lint.engine.registry import Registry, blamed
from zaip_lint.model.globs import Globs
from zaip_lint.model.graph import Graph
from zaip_lint.model.memo import Memo
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Note, Reading
from zaip_lint.model.settings import Settings
from zaip_lint.plugin.dialect import Dialect, Linking, Listing
from zaip_lint.plugin.project import Configuration, Project, Records
from zaip_lint.sources.source import Source


def load_project(
    source: Source,
    registry: Registry,
    memo: Memo,
    *,
    named: Sequence[str] = (),
    pace: Pace = Pace(),
    is_base: bool = False,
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
    load = partial(_records, source, configuration.settings, registry, memo, named, pace)
    return Project(source=source, configuration=configuration, load=load, memo=memo, rules=registry.rules)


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
    settings: Settings,
    registry: Registry,
    memo: Memo,
    named: Sequence[str],
    pace: Pace,
) -> Records:
    listing = listing_of(source.paths, settings)
    by_dialect: dict[str, dict[str, Reading[Node]]] = {}
    nodes: list[Node] = []
    notes: list[Note] = []
    for dialect in registry.dialects.values():
        if readings := read_files(dialect, claimed(dialect, listing, named), source, memo, pace):
            linking = Linking(readings, listing)
            with blamed(f"the dialect `{dialect.name}`"):
                nodes += dialect.link(linking)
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
        [suppression for in_file in suppressions.values() for suppression in in_file],
        frozenset(name for name in by_dialect if not registry.dialects[name].auxiliary),
    )


def _sameness(note: Note) -> tuple[str, object, str]:
    return note.rule, note.finding.anchor, note.finding.message
