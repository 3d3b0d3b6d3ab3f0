"""A row of the results: zaip-lint against another contender, and the target that it must meet."""

from dataclasses import dataclass
from enum import Enum

from benchmarks.contender import Contender
from benchmarks.process import Sample

MIB = 2**20


class Measure(Enum):
    """What a row compares. The values are how a figure, and then a target, is written."""

    SPEED = ("{:.2f}× as fast", "at least {:g}×")
    TIME = ("{:.2f}× the time", "at most {:g}×")
    MEMORY = ("{:.2f}× the memory", "at most {:g}×")
    PEAK = ("{:.0f} MiB", "at most {:g} MiB")

    def of(self, ours: Sample, other: Sample) -> float:
        return {
            Measure.SPEED: other.seconds / ours.seconds,
            Measure.TIME: ours.seconds / other.seconds,
            Measure.MEMORY: ours.peak_bytes / other.peak_bytes,
            Measure.PEAK: ours.peak_bytes / MIB,
        }[self]

    def meets(self, figure: float, target: float) -> bool:
        return figure >= target if self is Measure.SPEED else figure <= target


@dataclass(frozen=True)
class Row:
    title: str
    ours: Contender
    other: Contender | None
    measure: Measure
    target: float | None = None

    @property
    def contenders(self) -> list[Contender]:
        return [self.ours, self.other] if self.other else [self.ours]
