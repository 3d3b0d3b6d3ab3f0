"""A finding in every record, each of which needs a position and a suggestion."""

from collections.abc import Iterator

from benchmarks.rows import Measure, Row
from benchmarks.synthetic.draft import Variant
from benchmarks.tools.zaip_lint import Cold

SIZES = (10_000,)


def rows(size: int) -> Iterator[Row]:
    ours = Cold(size, Variant.DANGLING)
    yield Row("A dangling reference in every record", ours, Cold(size), Measure.TIME, {10_000: 2}.get(size))
