"""Reads the files that a dialect claims, each at most once for its content."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec import Raw

from zaip_lint.engine.reader import Unread, read_file
from zaip_lint.model.memo import Memo, Table
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Reading
from zaip_lint.plugin.dialect import Dialect
from zaip_lint.sources.blobs import blob_id_of
from zaip_lint.sources.source import Source, TooLargeError

# Fewer files are read before workers would pay for their start. On Linux they are forked, at little cost.
_WORTH_WORKERS = 600 if sys.platform == "linux" else 4000


@dataclass(frozen=True)
class Pace:
    """How a run may go about reading. It has no bearing on the result."""

    # Told how many files have been read, and how many are to be.
    progress: Callable[[int, int], None] = lambda done, total: None
    workers: int = 1


Readings = dict[str, Reading[Node] | None]


def read_files(
    dialect: Dialect, paths: Sequence[str], source: Source, memo: Memo, pace: Pace
) -> dict[str, Reading[Node]]:
    """The readings of the files that the dialect accepts, in the order of `paths`."""
    if not paths:
        return {}
    table: Table[Reading[Node] | None] = memo.table(f"read:{dialect.name}", dialect.reading_type)
    readings: Readings = {}
    # Taken before the bytes, so that an edit in between changes the identity that the next run sees.
    unknown: dict[str, str | None] = {}
    for path in paths:
        identity = source.identity(path)
        try:
            readings[path] = table.get(path, identity)
        except KeyError:
            readings[path], unknown[path] = None, identity
    unread = _unread(dialect, unknown, source, table, readings)
    for done, (file, reading) in enumerate(_read(dialect, unread, len(unknown), pace), 1):
        table.put(file.path, file.content, reading)
        readings[file.path] = table.get(file.path, file.content)
        pace.progress(done, len(unknown))
    return {path: reading for path, reading in readings.items() if reading is not None}


def _unread(
    dialect: Dialect,
    unknown: dict[str, str | None],
    source: Source,
    table: Table[Reading[Node] | None],
    readings: Readings,
) -> Iterator[Unread]:
    """The files whose content is new. The others, and those too large to hold, are settled here."""
    for path, data in source.read_many(unknown):
        if not isinstance(data, bytes):
            readings[path], lasting = read_file(dialect, path, source)
            if lasting and isinstance(data, TooLargeError):
                table.put(path, unknown[path], readings[path])
            continue
        # Named as git names it, so that the working tree, the index and a base share their readings.
        content = blob_id_of(data)
        table.alias(path, unknown[path], content)
        try:
            readings[path] = table.get(path, content)
        except KeyError:
            yield Unread(path, content, data)


def _read(
    dialect: Dialect, files: Iterable[Unread], at_most: int, pace: Pace
) -> Iterable[tuple[Unread, Reading[Node] | Raw | None]]:
    if pace.workers > 1 and at_most >= _WORTH_WORKERS:
        from zaip_lint.engine.workers import read_in_workers

        return read_in_workers(dialect, files, pace.workers)
    return ((file, file.read(dialect)) for file in files)
