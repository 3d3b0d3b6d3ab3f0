"""`check --staged` with a warm cache, as the pre-commit hook runs it, and an agent's stop hook."""

from collections.abc import Iterator

from benchmarks.rows import Measure, Row
from benchmarks.tools.strictdoc import StrictDoc
from benchmarks.tools.zaip_lint import CodeOnlyHook, CodeOnlyStop, Hook, OneRuleHook

SIZES = (1000, 10_000)


def rows(size: int) -> Iterator[Row]:
    edited, untouched = "Hook, one record edited", "Hook, no record edited"
    yield Row(edited, Hook(size), Hook(size, earlier=True), Measure.TIME, {1000: 0.7, 10_000: 0.55}.get(size))
    yield Row(edited, Hook(size), StrictDoc(size, cached=True), Measure.SPEED)
    yield Row(f"{edited}, one rule on", OneRuleHook(size), Hook(size, earlier=True), Measure.TIME)
    yield Row(untouched, CodeOnlyHook(size), CodeOnlyHook(size, earlier=True), Measure.TIME, 0.3)
    # That commit has no stop hook: an agent would have run its check.
    yield Row(
        "Stop, no record edited", CodeOnlyStop(size), CodeOnlyHook(size, earlier=True), Measure.TIME, 0.3
    )
