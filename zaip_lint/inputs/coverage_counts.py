"""What every coverage format is read into."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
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

    @property
    def uncovered(self) -> int:
        return self.total - self.covered


# By a key that names the same line, block, function or branch in every report of one format.
Units = dict[Hashable, Count]

_RAN, _MISSED = Count(1, 1), Count(0, 1)


class FileCoverage(Struct, frozen=True):
    """One source file, by metric. `stated` are the tool's own totals, which go before the sum of `units`."""

    path: str
    units: Mapping[str, Units]
    stated: Mapping[str, Count] = {}

    def count(self, metric: str) -> Count:
        return self.stated.get(metric) or added(self.units.get(metric, {}).values())


class CoverageReport(Struct, frozen=True):
    """`carries` are the metrics that such a report can hold; `line_of` has those stated on one line.

    A report with totals alone has no `files`. A merged one has the names of its `parts`.
    """

    name: str
    format: str
    counts: Mapping[str, Count]
    carries: frozenset[str]
    line_of: Mapping[str, int] = {}
    files: Sequence[FileCoverage] = ()
    parts: Sequence[str] = ()

    @property
    def names(self) -> Sequence[str]:
        return self.parts or (self.name,)

    @property
    def is_empty(self) -> bool:
        return not any(count.total for count in self.counts.values())


def unit(times: int) -> Count:
    """The count for one unit that ran so many times."""
    return _RAN if times > 0 else _MISSED


def united(units: Iterable[tuple[Hashable, Count]]) -> Units:
    """A unit that comes more than once counts once, at its best."""
    best: Units = {}
    for key, count in units:
        old = best.setdefault(key, count)
        if old != count:
            best[key] = Count(max(old.covered, count.covered), max(old.total, count.total))
    return best


def numbered(hits: Iterable[tuple[Hashable, int]]) -> Units:
    """Units that each ran so many times. Those with one name are different units, told apart by order."""
    seen: Counter[Hashable] = Counter()
    units: Units = {}
    for key, times in hits:
        seen[key] += 1
        units[key, seen[key]] = unit(times)
    return units


def totals(files: Sequence[FileCoverage], metrics: Iterable[str]) -> dict[str, Count]:
    return {metric: added(file.count(metric) for file in files) for metric in metrics}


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
