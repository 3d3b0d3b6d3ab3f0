from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import BinaryIO

from zaip_lint.model.limits import MAX_FILE_BYTES


class UnreadableError(Exception):
    """A listed file that cannot or must not be read. The message is a clause: "is not a regular file"."""


class TooLargeError(UnreadableError):
    """A file that `read` refuses for its size. `open` still streams it."""


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise TooLargeError(f"has {size:,} bytes, over the limit of {MAX_FILE_BYTES >> 20} MiB a file")


class Source(ABC):
    """One state of a project's files. Paths are relative to the root, with `/`."""

    @property
    @abstractmethod
    def paths(self) -> Collection[str]:
        """Every file that git does not ignore, sorted, with a constant-time `in`."""

    @property
    @abstractmethod
    def unfollowed(self) -> Mapping[str, str]:
        """Listed symbolic links that leave the root, loop or lead nowhere, each with that as a clause."""

    @abstractmethod
    def identity(self, path: str) -> str | None:
        """A token that changes whenever the content does, had without reading; None when there is none."""

    @abstractmethod
    def open(self, path: str) -> BinaryIO:
        """A file's bytes as a stream, or `UnreadableError`. Several streams may be open at once."""

    @abstractmethod
    def read(self, path: str) -> bytes:
        """A file's bytes, or `UnreadableError`: at once, for a file over `MAX_FILE_BYTES`."""

    def read_many(self, paths: Iterable[str]) -> Iterator[tuple[str, bytes | UnreadableError]]:
        """Each path, in order, with what `read` gives or raises. Faster than `read` on git's objects."""
        for path in paths:
            try:
                yield path, self.read(path)
            except UnreadableError as error:
                yield path, error

    def real_path(self, path: str) -> str:
        """The listed file that a path stands for: itself, unless it goes through a symbolic link."""
        return path

    def tracked(self) -> Collection[str] | None:
        """The listed paths that git tracks; None without git."""
        return None

    def blob_id(self, path: str) -> str | None:
        """The blob that git takes the file for, if known without reading.

        Line-end conversion and filters can make the bytes differ from the blob's: never a key for a memo.
        """
        return None

    def snapshot(self) -> Mapping[str, str] | None:
        """The object ID of every file in the repository (`../…` outside the root); None without git."""
        return None

    def close(self) -> None:  # noqa: B027
        """Release processes and handles."""
