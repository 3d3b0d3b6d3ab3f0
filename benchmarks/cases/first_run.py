"""The least that a first run must reach against a tool that checks the schema alone."""

from collections.abc import Iterator

from benchmarks.rows import Measure, Row
from benchmarks.synthetic.draft import Variant
from benchmarks.tools.check_jsonschema import CheckJsonschema
from benchmarks.tools.zaip_lint import Cold

SIZES = (1000,)


def rows(size: int) -> Iterator[Row]:
    ours, peer = Cold(size, Variant.YAML), CheckJsonschema(size)
    yield Row("First run, the same YAML records", ours, peer, Measure.SPEED, {1000: 3}.get(size))
