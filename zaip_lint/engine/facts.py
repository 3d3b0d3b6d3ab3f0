"""Computes one fact about many files in worker processes, where that pays."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from msgspec import Raw, msgpack

from zaip_lint.engine.job import ReadOptions
from zaip_lint.model.memo import Memo
from zaip_lint.plugin.project import Fact, fact_table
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
    wants_workers, files = read_options.look_ahead(_uncomputed(source, memo, fact_of, paths))
    if not wants_workers:
        return
    from zaip_lint.engine.workers import in_workers

    for file, value in in_workers(_encoded, files, read_options.workers):
        fact_table(memo, file.fact).put(file.path, file.content, Raw(value), file.fact.variant)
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
            fact_table(memo, fact).get(path, content, fact.variant)
        except KeyError:
            yield _Uncomputed(fact, path, content, data)


def _encoded(file: _Uncomputed) -> bytes:
    """A worker's result travels as the cache stores it."""
    return msgpack.encode(file.fact.compute(BytesIO(file.data)))
