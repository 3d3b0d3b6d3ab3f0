"""Reads LCOV: a record for each source file, with a line for each unit and, mostly, with totals."""

from collections import defaultdict
from collections.abc import Iterator

from zaip_lint.inputs.coverage_counts import Count, CoverageReport, added, tally, whole_number
from zaip_lint.model.lines import LINE_END

_TOTALS = {"lines": ("LH", "LF"), "functions": ("FNH", "FNF"), "branches": ("BRH", "BRF")}

_Record = dict[str, list[str]]


def read_lcov(text: str, name: str) -> CoverageReport:
    parts: dict[str, list[Count]] = {metric: [] for metric in _TOTALS}
    for line, record in _records(text):
        try:
            for metric, counts in parts.items():
                counts.append(_count(record, metric))
        except ValueError as error:
            raise ValueError(f"in the record that ends on line {line}, {error}") from error
    totals = {metric: added(counts) for metric, counts in parts.items()}
    return CoverageReport(name, "LCOV", totals, frozenset(_TOTALS))


def _records(text: str) -> Iterator[tuple[int, _Record]]:
    record: _Record = defaultdict(list)
    for number, line in enumerate(map(str.strip, LINE_END.split(text)), 1):
        tag, colon, value = line.partition(":")
        if not line or line.startswith("#"):
            continue
        if line == "end_of_record" and record["SF"]:
            yield number, record
            record = defaultdict(list)
        elif not (colon and tag.isalpha() and tag.isupper()):
            raise ValueError(f"line {number} is not LCOV, or is cut off")
        elif tag == "SF" and record["SF"]:
            raise ValueError(f"`end_of_record` is missing before line {number}")
        else:
            record[tag].append(value)
    if record:
        raise ValueError("it is cut off before its last `end_of_record`")


def _count(record: _Record, metric: str) -> Count:
    tags = _TOTALS[metric]
    if all(record[tag] for tag in tags):
        return Count(*(whole_number(record[tag][-1], f"`{tag}`") for tag in tags))
    # Totals are optional, and coverage.py leaves out those that would be zero.
    units = _units(record, metric)
    covered, total = tags
    return Count(
        whole_number(record[covered][-1], f"`{covered}`") if record[covered] else units.covered,
        whole_number(record[total][-1], f"`{total}`") if record[total] else units.total,
    )


def _units(record: _Record, metric: str) -> Count:
    if metric == "lines":
        return tally(whole_number(f"{line},".split(",")[1], "a `DA` count") for line in record["DA"])
    if metric == "branches":
        taken = (branch.rpartition(",")[2] for branch in record["BRDA"])
        return tally(0 if times == "-" else whole_number(times, "a `BRDA` count") for times in taken)
    ran = tally(whole_number(function.partition(",")[0], "an `FNDA` count") for function in record["FNDA"])
    return Count(ran.covered, max(ran.total, len(record["FN"])))
