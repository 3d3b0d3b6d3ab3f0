"""Reads the JSON reports of Istanbul and coverage.py, decoding only the parts that hold counts."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from zaip_lint.inputs.coverage_counts import METRICS, Count, CoverageReport, lines_of, tally


class _Summary(Struct):
    lines: Count
    statements: Count | None = None
    functions: Count | None = None
    branches: Count | None = None


class _Position(Struct):
    line: int


class _Range(Struct):
    start: _Position


class _IstanbulFile(Struct, rename="camel"):
    statement_map: dict[str, _Range]
    s: dict[str, int]
    f: dict[str, int]
    b: dict[str, list[int]]


class _PythonTotals(Struct):
    covered_lines: int
    num_statements: int
    covered_branches: int | None = None
    num_branches: int | None = None


class _PythonFunction(Struct):
    summary: _PythonTotals


class _PythonFile(Struct):
    functions: dict[str, _PythonFunction] | None = None


class _PythonReport(Struct):
    totals: _PythonTotals
    files: dict[str, _PythonFile] = {}


def read_json(text: str, name: str) -> CoverageReport | None:
    try:
        parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        if "totals" in parts and "meta" in parts:
            return _python(text, name)
        if b'"covered"' in bytes(parts.get("total", b"")):
            return _summary(parts["total"], text, name)
        if not parts or any(b'"statementMap"' in bytes(part) for part in parts.values()):
            return _istanbul(msgspec.json.decode(text, type=dict[str, _IstanbulFile]).values(), name)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from error
    return None


def _summary(total: msgspec.Raw, text: str, name: str) -> CoverageReport:
    summary = msgspec.json.decode(total, type=_Summary)
    counts = {metric: count for metric in METRICS if (count := getattr(summary, metric))}
    line_of = lines_of(text, r'"total"\s*:\s*\{', {metric: f'"{metric}"' for metric in counts})
    return CoverageReport(name, "Istanbul json-summary", counts, frozenset(METRICS), line_of)


def _istanbul(files: Iterable[_IstanbulFile], name: str) -> CoverageReport:
    hits: dict[str, list[int]] = {metric: [] for metric in METRICS}
    for file in files:
        if file.s.keys() != file.statement_map.keys():
            raise ValueError("a file's `s` and `statementMap` list different statements")
        lines: dict[int, int] = {}
        for key, times in file.s.items():
            line = file.statement_map[key].start.line
            lines[line] = max(times, lines.get(line, 0))
        hits["lines"] += lines.values()
        hits["statements"] += file.s.values()
        hits["functions"] += file.f.values()
        hits["branches"] += (times for arms in file.b.values() for times in arms)
    counts = {metric: tally(times) for metric, times in hits.items()}
    return CoverageReport(name, "Istanbul json", counts, frozenset(METRICS))


def _python(text: str, name: str) -> CoverageReport:
    report = msgspec.json.decode(text, type=_PythonReport)
    totals = report.totals
    counts = dict.fromkeys(("lines", "statements"), Count(totals.covered_lines, totals.num_statements))
    markers = dict.fromkeys(counts, '"covered_lines"')
    if totals.covered_branches is not None and totals.num_branches is not None:
        counts["branches"] = Count(totals.covered_branches, totals.num_branches)
        markers["branches"] = '"covered_branches"'
    # Older versions list no functions. As in its LCOV, one that has statements is covered once any has run.
    listed = [file.functions for file in report.files.values() if file.functions is not None]
    if listed:
        # The nameless one is the module's own code.
        summaries = (function.summary for file in listed for key, function in file.items() if key)
        counts["functions"] = tally(one.covered_lines for one in summaries if one.num_statements)
    line_of = lines_of(text, r'"totals"\s*:\s*\{\s*"covered_lines"', markers)
    return CoverageReport(name, "coverage.py JSON", counts, frozenset({"branches", *counts}), line_of)
