"""Reads many files in other processes. Results come back encoded, as the cache stores them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from itertools import chain, islice

import msgspec
from msgspec import Raw

from zaip_lint.engine.reader import Unread
from zaip_lint.engine.registry import blamed, load_registry
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Reading
from zaip_lint.plugin.dialect import Dialect

_READ_FIRST = 20
_BATCH_FILES = 200
_BATCH_BYTES = 128 * 1024
_START_METHOD = "fork" if sys.platform == "linux" else "spawn"


def read_in_workers(
    dialect: Dialect, files: Iterable[Unread], workers: int
) -> Iterator[tuple[Unread, Reading[Node] | Raw | None]]:
    files = iter(files)
    # Read here: all but a few may turn out to be known, and a forked worker inherits the imported parsers.
    yield from ((file, file.read(dialect)) for file in islice(files, _READ_FIRST))
    batches = _batches(files)
    if not (first := next(batches, None)):
        return
    try:
        pool = ProcessPoolExecutor(
            workers, multiprocessing.get_context(_START_METHOD), initializer=_follow_parent
        )
    except (OSError, NotImplementedError):
        # Some sandboxes have no semaphores.
        yield from ((file, file.read(dialect)) for file in chain(first, *batches))
        return
    with pool:
        pending: deque[tuple[list[Unread], Future[list[bytes]]]] = deque()
        for batch in chain([first], batches):
            pending.append((batch, pool.submit(_read_batch, dialect.name, batch)))
            if len(pending) > 2 * workers:
                yield from _results(*pending.popleft())
        while pending:
            yield from _results(*pending.popleft())


def _batches(files: Iterable[Unread]) -> Iterator[list[Unread]]:
    batch: list[Unread] = []
    size = 0
    for file in files:
        batch.append(file)
        size += len(file.data)
        if len(batch) >= _BATCH_FILES or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _results(batch: list[Unread], future: Future[list[bytes]]) -> Iterator[tuple[Unread, Raw]]:
    return zip(batch, map(Raw, future.result()), strict=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@cache
def _dialect(name: str) -> Dialect:
    return load_registry().dialects[name]


def _read_batch(name: str, batch: list[Unread]) -> list[bytes]:
    with blamed(f"the dialect `{name}`"):
        return [msgspec.msgpack.encode(file.read(_dialect(name))) for file in batch]
