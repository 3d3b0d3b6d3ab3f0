"""The files on disk, as a source."""

import os
import stat
import time
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from zaip_lint.sources.disk import Found
from zaip_lint.sources.git import Repository
from zaip_lint.sources.links import LinkedSource
from zaip_lint.sources.listing import fields, raw
from zaip_lint.sources.source import UnreadableError, check_size
from zaip_lint.sources.sparse import LeftOutFiles, left_out
from zaip_lint.sources.status import clean_blobs, working_blobs

_SECOND = 1_000_000_000
# File times move in ticks: some milliseconds, or up to two seconds where they have no fraction.
_FINE_TICK, _COARSE_TICK = _SECOND // 10, 2 * _SECOND
# A file can turn into a link or a FIFO after it was listed.
_OPEN_FLAGS = sum(getattr(os, flag, 0) for flag in ("O_RDONLY", "O_BINARY", "O_NONBLOCK", "O_NOFOLLOW"))


class WorkingTree(LinkedSource):
    """Tracked files and untracked ones that are not ignored. The listing is made once; contents are live.

    What a sparse checkout leaves out is read from the index.
    """

    def __init__(self, root: Path, repository: Repository | None) -> None:
        root = root.resolve()
        self._root = os.path.join(os.fsencode(root), b"")
        self._repository = repository
        self._untracked: set[str] = set()
        self._left_out: LeftOutFiles | None = None
        found = Found(root)
        listed = []
        if repository:
            listed = fields(repository.run("ls-files", "-z", "-t", "-c", "-o", "--exclude-standard"))
            self._untracked = {line[2:] for line in listed if line[0] == "?"}
            found.add_existing(line[2:] for line in listed)
            if absent := left_out(repository, listed):
                self._left_out = LeftOutFiles(repository, absent)
                found.files += self._left_out.ids
                found.links |= self._left_out.links
        # A root that the repository around it ignores as a whole is a project of its own.
        if not repository or (repository.prefix and not listed):
            found.add_all()
            self._untracked = {*found.files, *found.links}
        super().__init__(root, found.files, found.links)

    def identity(self, path: str) -> str | None:
        if blob := self._left_out_blob(path):
            return blob
        now = time.time_ns()
        try:
            status = os.lstat(self._location(path))
        except (OSError, UnreadableError):
            return None
        modified, changed = status.st_mtime_ns, status.st_ctime_ns
        latest = max(modified, changed)
        if now - latest < (_FINE_TICK if latest % (_SECOND // 100) else _COARSE_TICK):
            return None
        return f"{status.st_size}:{modified}:{changed}:{status.st_ino}"

    def open(self, path: str) -> BinaryIO:
        if self._left_out and (blob := self._left_out_blob(path)):
            return self._left_out.open(blob)
        descriptor, _ = self._open(path)
        return open(descriptor, "rb")

    def read(self, path: str) -> bytes:
        if self._left_out and (blob := self._left_out_blob(path)):
            return self._left_out.read(blob)
        descriptor, size = self._open(path)
        with open(descriptor, "rb", buffering=0) as file:
            check_size(size)
            try:
                return file.readall()
            except OSError as error:
                raise _unreadable(error) from None

    def tracked(self) -> Collection[str] | None:
        return self._tracked if self._repository else None

    def blob_id(self, path: str) -> str | None:
        return self._left_out_blob(path) or self._clean_blobs.get(self._stored.get(path, ""))

    def snapshot(self) -> Mapping[str, str] | None:
        return working_blobs(self._repository) if self._repository else None

    def close(self) -> None:
        if self._left_out:
            self._left_out.close()

    def _left_out_blob(self, path: str) -> str | None:
        return self._left_out.ids.get(self._stored.get(path, "")) if self._left_out else None

    @cached_property
    def _tracked(self) -> Collection[str]:
        return {path: None for path, name in self._stored.items() if name not in self._untracked}.keys()

    @cached_property
    def _clean_blobs(self) -> Mapping[str, str]:
        return clean_blobs(self._repository) if self._repository else {}

    def _location(self, path: str) -> bytes:
        return self._root + raw(self._stored_name(path))

    def _open(self, path: str) -> tuple[int, int]:
        """A regular file's descriptor and size."""
        try:
            descriptor = os.open(self._location(path), _OPEN_FLAGS)
        except OSError as error:
            raise _unreadable(error) from None
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            os.close(descriptor)
            raise UnreadableError("is not a regular file")
        return descriptor, status.st_size


def _unreadable(error: OSError) -> UnreadableError:
    return UnreadableError(f"cannot be read ({error.strerror})")
