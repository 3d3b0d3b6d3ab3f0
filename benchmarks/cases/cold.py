"""A whole project, with an empty cache."""

from collections.abc import Iterator

from benchmarks.rows import Measure, Row
from benchmarks.synthetic.draft import Variant
from benchmarks.tools.check_jsonschema import CheckJsonschema
from benchmarks.tools.doorstop import Doorstop
from benchmarks.tools.strictdoc import StrictDoc
from benchmarks.tools.zaip_lint import Cold

SIZES = (1000, 10_000)


def rows(size: int) -> Iterator[Row]:
    mixed, yaml, schema_only = Cold(size), Cold(size, Variant.YAML), CheckJsonschema(size)
    yield Row(
        "Cold, the same YAML records", yaml, schema_only, Measure.SPEED, {1000: 4, 10_000: 10}.get(size)
    )
    yield Row("Cold", mixed, schema_only, Measure.SPEED)
    yield Row("Cold", mixed, StrictDoc(size), Measure.SPEED, {10_000: 8}.get(size))
    yield Row("Cold", mixed, Doorstop(size), Measure.SPEED)
    yield Row("Peak memory, cold", mixed, None, Measure.PEAK, {10_000: 250}.get(size))
