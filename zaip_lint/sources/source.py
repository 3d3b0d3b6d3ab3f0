from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import BinaryIO


class UnreadableError(Exception):
    """A listed file that cannot or must not be read. The message is a clause: "is not a regular file"."""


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

    def close(self) -> None:  # noqa: B027
        """Release processes and handles."""
