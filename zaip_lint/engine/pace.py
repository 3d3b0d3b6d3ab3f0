import sys
from collections.abc import Callable
from dataclasses import dataclass

# Fewer files are done before workers would pay for their start. On Linux they are forked, at little cost.
_WORTH_WORKERS = 600 if sys.platform == "linux" else 4000


@dataclass(frozen=True)
class Pace:
    """How a run may go about its work. It has no bearing on the result."""

    # Told how many files have been read, and how many are to be.
    progress: Callable[[int, int], None] = lambda done, total: None
    workers: int = 1

    def wants_workers(self, files: int) -> bool:
        return self.workers > 1 and files >= _WORTH_WORKERS
