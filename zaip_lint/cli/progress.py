"""How a command reads: with every core, and with a progress bar once that takes a while."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from zaip_lint.engine.pace import Pace

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
# Past this, the one process that lists, decodes and links is the limit.
_MOST_WORKERS = 6


@contextmanager
def pace() -> Iterator[Pace]:
    """Leave the block before printing: the bar is erased then."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, _MOST_WORKERS)
    with ExitStack() as stack:
        yield Pace(_Bar(stack).show, workers) if sys.stderr.isatty() else Pace(workers=workers)


class _Bar:
    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._due = time.monotonic() + _QUIET_SECONDS
        self._progress: Progress | None = None

    def show(self, done: int, total: int) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _REDRAW_SECONDS
        self._progress = self._progress or self._start()
        self._progress.update(self._progress.task_ids[0], completed=done, total=total, refresh=True)

    def _start(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress

        # No refresh thread: worker processes may be forked while the bar is up.
        progress = Progress(
            "Reading",
            BarColumn(),
            MofNCompleteColumn(),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        progress.add_task("")
        return self._stack.enter_context(progress)
