"""Report files, and the progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from zaip_lint.parsing.secrets import redact

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1


def write_report(path: Path, text: str) -> None:
    from zaip_lint.sources.writing import write_atomically

    write_atomically(path, redact(text).encode("utf-8", "backslashreplace"))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Appears on a terminal once reading takes a while, and is erased when the block ends."""
    with ExitStack() as stack:
        yield _Bar(stack).show if sys.stderr.isatty() else lambda done, total: None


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
