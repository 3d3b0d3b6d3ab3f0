"""Computes one fact about many files in worker processes, where that pays."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from itertools import chain
from typing import Any, NamedTuple

from msgspec import Raw, msgpack

from zaip_lint.engine.job import ReadOptions
from zaip_lint.model.memo import Memo, MemoTable
from zaip_lint.plugin.project import Fact
from zaip_lint.sources.blobs import blob_id_of
from zaip_lint.sources.source import Source, UnreadableError


class _Uncomputed(NamedTuple):
    fact: Fact[Any]
    path: str
    content: str
    data: bytes


def prepare_facts(
    source: Source,
    memo: Memo,
    read_options: ReadOptions,
    fact_of: Callable[[str], Fact[Any]],
    paths: Sequence[str],
) -> Iterator[str]:
    """Each path whose fact a worker has just put in the memo. The others are left to `Project.fact`."""
    if read_options.workers < 2 or not paths:
        return
    files = _uncomputed(source, memo, fact_of, paths)
    first = []
    size = 0
    for file in files:
        first.append(file)
        size += len(file.data)
        if read_options.wants_workers(len(first), size):
            break
    else:
        return
    from zaip_lint.engine.workers import in_workers

    for file, value in in_workers(_encoded, chain(first, files), read_options.workers):
        _table(memo, file.fact).put(file.path, file.content, Raw(value), file.fact.variant)
        yield file.path


def _uncomputed(
    source: Source, memo: Memo, fact_of: Callable[[str], Fact[Any]], paths: Sequence[str]
) -> Iterator[_Uncomputed]:
    for path in paths:
        try:
            data = source.read(path)
        except UnreadableError:
            continue
        fact, content = fact_of(path), blob_id_of(data)
        try:
            _table(memo, fact).get(path, content, fact.variant)
        except KeyError:
            yield _Uncomputed(fact, path, content, data)


def _table(memo: Memo, fact: Fact[Any]) -> MemoTable[Any]:
    return memo.table(f"fact:{fact.name}", fact.type)


def _encoded(file: _Uncomputed) -> bytes:
    """A worker's result travels as the cache stores it."""
    return msgpack.encode(file.fact.compute(BytesIO(file.data)))
