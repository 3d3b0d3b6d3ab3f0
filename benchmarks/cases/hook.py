"""`check --staged` with a warm cache, as the pre-commit hook runs it."""

from collections.abc import Iterator

from benchmarks.rows import Measure, Row
from benchmarks.synthetic.draft import Variant
from benchmarks.tools.check_jsonschema import CheckJsonschema
from benchmarks.tools.strictdoc import StrictDoc
from benchmarks.tools.zaip_lint import CodeOnlyHook, Cold, Hook

SIZES = (1000, 10_000)


def rows(size: int) -> Iterator[Row]:
    edited, untouched, same = "Hook, one record edited", "Hook, no record edited", ", the same YAML records"
    peer = CheckJsonschema(size)
    yield Row(edited + same, Hook(size, Variant.YAML), peer, Measure.SPEED, {10_000: 35}.get(size))
    yield Row(edited, Hook(size), peer, Measure.SPEED)
    yield Row(edited, Hook(size), StrictDoc(size, cached=True), Measure.SPEED, {10_000: 3}.get(size))
    yield Row(edited, Hook(size), Cold(size), Measure.TIME, {1000: 1}.get(size))
    yield Row(untouched + same, CodeOnlyHook(size, Variant.YAML), peer, Measure.SPEED, {10_000: 50}.get(size))
    yield Row(untouched, CodeOnlyHook(size), peer, Measure.SPEED)
