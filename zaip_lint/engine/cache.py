"""The memo that outlives a run: one file for each project and installation, in the user's cache folder.

It holds plain data, never code, and lies outside the project, so that a checkout cannot plant a result.
Whatever goes wrong with it costs time and nothing else.
"""

import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Raw

from zaip_lint.engine.installation import CACHE_SUFFIX, cache_file, code_stamp
from zaip_lint.engine.registry import Registry
from zaip_lint.model.errors import LintError
from zaip_lint.model.memo import Entries, Memo

_CHECKSUM_BYTES = 4
_KEPT_SECONDS = 30 * 24 * 3600


@contextmanager
def open_memo(root: Path, registry: Registry, *, cached: bool = True) -> Iterator[Memo]:
    """A memo that starts from the cache, and is written back if the block ends well."""
    if not cached:
        yield Memo()
        return
    stamp = f"{code_stamp(registry.locations)}{registry.versions}".encode()
    memo = _StoredMemo(cache_file(str(root.resolve())), stamp)
    yield memo
    with suppress(OSError, LintError):
        memo.save()


class _StoredMemo(Memo):
    def __init__(self, path: Path, stamp: bytes) -> None:
        super().__init__()
        self._path = path
        self._stamp = stamp
        self._stored: dict[str, Raw] = {}
        with suppress(OSError, msgspec.DecodeError):
            data = memoryview(path.read_bytes())
            body = data[len(stamp) + _CHECKSUM_BYTES :]
            if data[: len(stamp) + _CHECKSUM_BYTES] == self._header(body):
                self._stored = msgspec.msgpack.decode(body, type=dict[str, Raw])

    def load(self, name: str) -> Entries:
        stored = self._stored.get(name)
        return Entries() if stored is None else msgspec.msgpack.decode(stored, type=Entries)

    def save(self) -> None:
        changed = {name: self._trimmed(table.entries) for name, table in self.tables.items() if table.changed}
        if not changed:
            return
        from zaip_lint.sources.writing import write_atomically

        try:
            body = msgspec.msgpack.encode({**self._stored, **changed})
        except (TypeError, ValueError, OverflowError):
            return  # A plugin's result that is not plain data is read afresh each time.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(self._path, self._header(body) + body, durable=False)
        if not self._stored:
            _remove_abandoned(self._path.parent)

    def _header(self, body: bytes | memoryview) -> bytes:
        return self._stamp + zlib.crc32(body).to_bytes(_CHECKSUM_BYTES)

    def _trimmed(self, entries: Entries) -> Entries:
        """Files of other branches are kept, until they outnumber the project's."""
        if len(entries.results) <= 2 * len(self.paths):
            return entries
        return Entries(
            {path: versions for path, versions in entries.results.items() if path in self.paths},
            {path: alias for path, alias in entries.aliases.items() if path in self.paths},
        )


def _remove_abandoned(folder: Path) -> None:
    """Caches of projects that are gone, and what a killed run left half written."""
    for path in (*folder.glob(f"*{CACHE_SUFFIX}"), *folder.glob(".zaip-lint-*.tmp")):
        if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
            path.unlink()
