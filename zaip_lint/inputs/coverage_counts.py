"""What every coverage format is read into."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from msgspec import Struct

from zaip_lint.model.lines import LINE_END

METRICS = ("lines", "statements", "functions", "branches")


class Count(Struct, frozen=True, gc=False):
    """A total of zero means that nothing was measured."""

    covered: int
    total: int

    def __post_init__(self) -> None:
        if not 0 <= self.covered <= self.total:
            raise ValueError(f"it counts {self.covered} covered out of {self.total}")

    @property
    def ratio(self) -> Fraction:
        """The covered share, of a count that measured something."""
        return Fraction(self.covered, self.total)


class CoverageReport(Struct, frozen=True):
    """`carries` are the metrics that such a report can hold; `line_of` has those stated on one line."""

    name: str
    format: str
    counts: Mapping[str, Count]
    carries: frozenset[str]
    line_of: Mapping[str, int] = {}


def tally(hits: Iterable[int]) -> Count:
    """The count for units that each ran so many times."""
    times = list(hits)
    return Count(sum(number > 0 for number in times), len(times))


def added(counts: Iterable[Count]) -> Count:
    parts = list(counts)
    return Count(sum(part.covered for part in parts), sum(part.total for part in parts))


def whole_number(text: str, what: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text.strip()):
        raise ValueError(f"{what} is not a whole number")
    return int(text)


def lines_of(text: str, section: str, markers: Mapping[str, str]) -> dict[str, int]:
    """For each metric, the line on which its marker first stands after the section's pattern."""
    start = re.search(section, text)
    offsets = {metric: text.find(marker, start.start()) for metric, marker in markers.items() if start}
    return {metric: len(LINE_END.findall(text, 0, at)) + 1 for metric, at in offsets.items() if at >= 0}
