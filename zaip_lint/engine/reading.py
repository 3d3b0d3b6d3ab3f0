"""Reads the files that a dialect claims, each at most once for its content."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from msgspec import Raw, msgpack

from zaip_lint.engine.job import ReadOptions
from zaip_lint.engine.reader import Unread, read_file
from zaip_lint.engine.registry import blamed, load_registry
from zaip_lint.model.memo import Memo, MemoTable
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Reading
from zaip_lint.model.settings import Settings, SettingsTable
from zaip_lint.plugin.dialect import Dialect
from zaip_lint.sources.blobs import blob_id_of
from zaip_lint.sources.source import Source, TooLargeError

Readings = dict[str, Reading[Node] | None]


def read_files(
    dialect: Dialect,
    paths: Sequence[str],
    source: Source,
    settings: Settings,
    memo: Memo,
    read_options: ReadOptions,
) -> dict[str, Reading[Node]]:
    """The readings of the files that the dialect accepts, in the order of `paths`."""
    if not paths:
        return {}
    table: MemoTable[Reading[Node] | None] = memo.table(f"read:{dialect.name}", dialect.reading_type)
    tables = dialect.tables_for_reading(settings)
    variant = repr(tables) if tables else ""
    readings: Readings = {}
    # Taken before the bytes, so that an edit in between changes the identity that the next run sees.
    unknown: dict[str, str | None] = {}
    for path in paths:
        identity = source.identity(path)
        try:
            readings[path] = table.get(path, identity, variant)
        except KeyError:
            readings[path], unknown[path] = None, identity
    unread = _unread(dialect, unknown, source, table, readings, tables, variant)
    for done, (file, reading) in enumerate(_read(dialect, unread, read_options), 1):
        table.put(file.path, file.content, reading, variant)
        readings[file.path] = table.get(file.path, file.content, variant)
        read_options.progress(done, len(unknown))
    return {path: reading for path, reading in readings.items() if reading is not None}


def _unread(
    dialect: Dialect,
    unknown: dict[str, str | None],
    source: Source,
    table: MemoTable[Reading[Node] | None],
    readings: Readings,
    tables: Sequence[SettingsTable],
    variant: str,
) -> Iterator[Unread]:
    """The files whose content is new. The others, and those too large to hold, are settled here."""
    for path, data in source.read_many(unknown):
        if not isinstance(data, bytes):
            readings[path], lasting = read_file(dialect, path, source, tables)
            if lasting and isinstance(data, TooLargeError):
                table.put(path, unknown[path], readings[path], variant)
            continue
        # Named as git names it, so that the working tree, the index and a base share their readings.
        content = blob_id_of(data)
        table.alias(path, unknown[path], content)
        try:
            readings[path] = table.get(path, content, variant)
        except KeyError:
            yield Unread(path, content, data, tables)


def _read(
    dialect: Dialect, files: Iterator[Unread], read_options: ReadOptions
) -> Iterable[tuple[Unread, Reading[Node] | Raw | None]]:
    wants_workers, files = read_options.look_ahead(files)
    if wants_workers:
        return _read_in_workers(dialect, files, read_options.workers)
    return ((file, file.read(dialect)) for file in files)


def _read_in_workers(dialect: Dialect, files: Iterable[Unread], workers: int) -> Iterator[tuple[Unread, Raw]]:
    from zaip_lint.engine.workers import in_workers

    encoded = in_workers(partial(_read_encoded, dialect.name), files, workers)
    return ((file, Raw(reading)) for file, reading in encoded)


def _read_encoded(name: str, file: Unread) -> bytes:
    """A worker's result travels as the cache stores it."""
    with blamed(f"the dialect `{name}`"):
        return msgpack.encode(file.read(_installed().dialects[name]))


_installed = cache(load_registry)
