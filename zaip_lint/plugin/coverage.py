"""The coverage gate of each metric, in exact fractions. Rules, reports and `ratchet` all show this one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import Literal

from zaip_lint.inputs.coverage_counts import METRICS, Count
from zaip_lint.model.errors import LintError
from zaip_lint.plugin.coverage_baseline import Baseline, baseline_of
from zaip_lint.plugin.project import Project

__all__ = ["Baseline", "CoverageGate", "baseline_of", "coverage_gates", "percent"]


@dataclass(frozen=True)
class CoverageGate:
    """One metric that is asked for. Fractions run from 0 to 1."""

    metric: str
    # None with no report, or when the report lacks the metric or counts nothing.
    measured: Count | None
    floor: Fraction
    # The stricter of the project's baseline and its base's; `from_base` says which.
    baseline: Count | None
    from_base: bool
    tolerance: Fraction
    allow_shrinking: bool = False

    @property
    def gate(self) -> Fraction:
        """The least that passes. The tolerance softens the baseline, never the floor."""
        if self.baseline is None:
            return self.floor
        least = self.baseline.ratio - self.tolerance
        if self.allow_shrinking and self.measured:
            least = min(least, 1 - Fraction(self.baseline.uncovered, self.measured.total))
        return max(self.floor, least)

    @property
    def bound(self) -> Literal["floor", "baseline"]:
        return "baseline" if self.gate > self.floor else "floor"

    @property
    def missing(self) -> int | None:
        """How many more units must be covered: 0 passes, and None was not measured."""
        if self.measured is None:
            return None
        return max(0, ceil(self.gate * self.measured.total) - self.measured.covered)


def coverage_gates(project: Project) -> Sequence[CoverageGate]:
    """The gates of the metrics that are asked for, with or without a report.

    A report cannot be judged against a damaged baseline: that raises `LintError`.
    """
    report, settings = project.inputs.coverage, project.settings.coverage
    own = baseline_of(project)
    if report and own and own.error:
        raise LintError(f"{own.complaint}; restore it from git, or delete it and run `zaip-lint ratchet`")
    # A base's damaged baseline has no counts, so the change that mends it can pass.
    old = baseline_of(project.base) if project.base and not project.inputs.accept_loosening else None
    asked = settings.metrics if settings.metrics is not None else report.carries if report else METRICS
    gates = []
    for metric in (metric for metric in METRICS if metric in asked):
        count = report.counts.get(metric) if report else None
        now, before = (baseline.counts.get(metric) if baseline else None for baseline in (own, old))
        gate = CoverageGate(
            metric,
            measured=count if count and count.total else None,
            floor=_points(getattr(settings.floors, metric)),
            baseline=now,
            from_base=False,
            tolerance=_points(settings.tolerance),
            allow_shrinking=settings.allow_shrinking,
        )
        of_base = replace(gate, baseline=before, from_base=True)
        gates.append(of_base if _strictness(of_base) > _strictness(gate) else gate)
    return gates


def _strictness(gate: CoverageGate) -> tuple[Fraction, Fraction]:
    return gate.gate, gate.baseline.ratio if gate.baseline else Fraction(-1)


def _points(number: float) -> Fraction:
    # As typed: the float 0.1 is not a tenth.
    return Fraction(str(number)) / 100


def percent(value: Fraction, unlike: Fraction | None = None) -> str:
    """Never rounded up, so 79.996% is not 80%; and with the digits that tell it from `unlike`."""
    scale = 100
    while unlike is not None and unlike != value and int(value * 100 * scale) == int(unlike * 100 * scale):
        scale *= 10
    whole, part = divmod(int(value * 100 * scale), scale)
    return f"{whole}.{part:0{len(str(scale)) - 1}}".rstrip("0").removesuffix(".") + "%"
