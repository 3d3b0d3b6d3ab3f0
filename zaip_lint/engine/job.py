"""What one run of the pipeline is asked to do."""

import sys
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Protocol, TypeVar

from msgspec import Struct

from zaip_lint.model.settings import FailOn, Names
from zaip_lint.plugin.inputs import Inputs
from zaip_lint.plugin.rule import Need
from zaip_lint.sources.commits import Commits
from zaip_lint.sources.source import Source

# Fewer files are done before workers would pay for their start. On Linux they are forked, at little cost.
_WORTH_WORKERS = 600 if sys.platform == "linux" else 4000
# Reading so many bytes of Markdown takes about as long as reading one small record.
_BYTES_LIKE_A_FILE = 800

# Told how many files have been read, and how many are to be.
Progress = Callable[[int, int], None]


class _HasData(Protocol):
    @property
    def data(self) -> bytes: ...


F = TypeVar("F", bound=_HasData)


@dataclass(frozen=True, kw_only=True)
class Options:
    select: Names = ()
    ignore: Names = ()
    fail_on: FailOn | None = None
    # Files and folders, from the root, to which what is shown is narrowed.
    paths: Names = ()
    new_only: bool = False
    staged: bool = False
    allow_empty: bool = False


def is_under(path: str, named: str) -> bool:
    """Whether a file is, or lies in, one of `Options.paths`."""
    return named in (path, ".") or path.startswith(f"{named}/")


@dataclass(frozen=True, kw_only=True)
class Job:
    source: Source
    options: Options = Options()
    inputs: Inputs = Inputs()
    base: Source | None = None
    # Why rules that need a base cannot run; None when they can.
    no_history: str | None = Need.BASE.value
    commits: Commits | None = None
    # The root's path from the git top level.
    prefix: str = ""
    # Paths whose working copy is not what is being checked.
    unstaged: Callable[[], Collection[str]] = tuple
    # Called before each rule and before findings are located. What it raises ends a run that nobody wants.
    checkpoint: Callable[[], None] = lambda: None


class ReadOptions(Struct, frozen=True):
    """How files are read. It has no bearing on the result."""

    progress: Progress = lambda done, total: None
    workers: int = 1

    def wants_workers(self, files: int, size: int = 0) -> bool:
        return self.workers > 1 and max(files, size // _BYTES_LIKE_A_FILE) >= _WORTH_WORKERS

    def look_ahead(self, files: Iterator[F]) -> tuple[bool, Iterator[F]]:
        """Whether the files are worth workers, told from the first of them; and all the files again."""
        first: list[F] = []
        size = 0
        while self.workers > 1 and (file := next(files, None)):
            first.append(file)
            size += len(file.data)
            if self.wants_workers(len(first), size):
                return True, chain(first, files)
        return False, chain(first, files)
