"""`check --base --new-only` with an empty cache, as CI runs it."""

from collections.abc import Iterator

from benchmarks.rows import Measure, Row
from benchmarks.tools.zaip_lint import Cold, PullRequest

SIZES = (10_000,)


def rows(size: int) -> Iterator[Row]:
    yield Row("`--base --new-only`, 10 records changed", PullRequest(size), Cold(size), Measure.TIME, 1.5)
