"""Reads a coverage report, whose format is recognised by its content."""

import re

from zaip_lint.inputs.coverage_counts import METRICS, Count, CoverageReport, lines_of, tally, whole_number
from zaip_lint.inputs.errors import ReportError

__all__ = ["METRICS", "Count", "CoverageReport", "read_coverage"]

_FORMATS = "Istanbul's json-summary or json, coverage.py's JSON, LCOV or Cobertura XML"


def read_coverage(data: bytes, name: str) -> CoverageReport:
    if data.startswith(b"SQLite format 3"):
        raise ReportError(name, "is a database, not a report; for coverage.py, run `coverage json`")
    if b"\0" in data:
        raise ReportError(name, "is not UTF-8 text; give the report as the coverage tool wrote it")
    if not data.strip() and name.lower().endswith((".json", ".xml")):
        raise ReportError(name, "is empty, which only an LCOV report can be; write it again")
    try:
        report = _read(data, name)
    except (ValueError, RecursionError) as error:
        raise ReportError(name, f"is a damaged coverage report: {error}; write it again") from error
    if report is None:
        raise ReportError(name, f"is not a coverage report of a known format; give {_FORMATS}")
    return report


def _read(data: bytes, name: str) -> CoverageReport | None:
    from zaip_lint.inputs.coverage_json import read_json
    from zaip_lint.inputs.coverage_lcov import read_lcov

    # Only paths and names can be other than ASCII, and no count depends on them.
    text = data.decode("utf-8-sig", "replace")
    start = text.lstrip()[:3]
    if start.startswith("{"):
        return read_json(text, name)
    if start.startswith("<"):
        return _read_cobertura(data, text, name)
    # With nothing to report, Istanbul writes an LCOV file of no bytes.
    if not start or re.match(r"(?:\s|#[^\r\n]*)*+(?:TN|SF):", text):
        return read_lcov(text, name)
    return None


def _read_cobertura(data: bytes, text: str, name: str) -> CoverageReport | None:
    from zaip_lint.inputs.xml_tree import parse_xml

    root = parse_xml(data, name)
    # Clover's root has the same name.
    if root.tag != "coverage" or not {"line-rate", "lines-valid"} & root.attrib.keys():
        return None
    counts = {}
    for metric in ("lines", "branches"):
        pair = f"{metric}-covered", f"{metric}-valid"
        if metric == "lines" or root.attrib.keys() & pair:
            counts[metric] = Count(*(whole_number(root.get(key, ""), f"`{key}`") for key in pair))
    line_of = lines_of(text, r"<coverage\s", {metric: f"{metric}-covered" for metric in counts})
    # Only Istanbul says how often a method ran.
    hits = [whole_number(method.attrib["hits"], "`hits`") for method in root.iterfind(".//method[@hits]")]
    if hits:
        counts["functions"] = tally(hits)
    return CoverageReport(name, "Cobertura", counts, frozenset({"branches", *counts}), line_of)
