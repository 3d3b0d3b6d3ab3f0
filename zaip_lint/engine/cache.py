"""The memo that outlives a run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zaip_lint.engine.registry import Registry
from zaip_lint.model.memo import Memo


@contextmanager
def open_memo(root: Path, registry: Registry, *, cached: bool = True) -> Iterator[Memo]:
    yield Memo()
