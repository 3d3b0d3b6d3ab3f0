"""Findings in the protocol's terms."""

import re
from collections import defaultdict
from collections.abc import Callable
from os.path import commonprefix

from lsprotocol import types

from zaip_lint.engine.configuration import ConfigurationError
from zaip_lint.lsp.analysis import Analysis
from zaip_lint.lsp.places import Places
from zaip_lint.model.anchor import Span
from zaip_lint.model.lines import LineTable
from zaip_lint.model.result import Diagnostic, Location
from zaip_lint.model.severity import Severity
from zaip_lint.parsing.locate import Locator

SOURCE = "zaip-lint"
_SEVERITIES = {
    Severity.INFO: types.DiagnosticSeverity.Information,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.HIGH: types.DiagnosticSeverity.Error,
    Severity.CRITICAL: types.DiagnosticSeverity.Error,
}
# Before Python 3.14, the message is the only place where tomllib gives a position.
_TOML_LINE = re.compile(r"\(at line (\d+), column \d+\)")


def diagnostics_by_path(analysis: Analysis) -> dict[str, list[types.Diagnostic]]:
    by_path = defaultdict(list)
    for finding in analysis.findings:
        by_path[finding.location.path].append(as_diagnostic(finding, analysis.places))
    if error := analysis.broken_configuration:
        by_path[error.anchor.path].append(_of_configuration(error, analysis.places))
    return dict(by_path)


def as_diagnostic(finding: Diagnostic, places: Places) -> types.Diagnostic:
    def located(location: Location) -> types.Location:
        return places.location(location.path, location.span, location.source_line)

    related = [types.DiagnosticRelatedInformation(located(r.location), r.message) for r in finding.related]
    return types.Diagnostic(
        range=places.range(finding.location.path, finding.location.span, finding.location.source_line),
        message=f"{finding.message}\nhelp: {finding.help}" if finding.help else finding.message,
        severity=_SEVERITIES[finding.severity],
        code=finding.rule,
        source=SOURCE,
        related_information=related or None,
    )


def carried(old: LineTable, new: LineTable) -> Callable[[Span], Span]:
    """Says where a span of the old text stands in the new one, taking all that differs for one edit."""
    head = len(commonprefix([old.text, new.text]))  # noqa: RUF071
    tail = len(commonprefix([old.text[head:][::-1], new.text[head:][::-1]]))  # noqa: RUF071

    def moved(offset: int) -> int:
        if offset >= len(old.text) - tail:
            return offset + len(new.text) - len(old.text)
        return min(offset, len(new.text) - tail)

    return lambda span: new.span(
        moved(old.offset(span.line, span.column)), moved(old.offset(span.end_line, span.end_column))
    )


def _of_configuration(error: ConfigurationError, places: Places) -> types.Diagnostic:
    path, keys = error.anchor.path, error.anchor.keys
    lines = places.lines(path)
    named = _TOML_LINE.search(error.problem)
    line = error.line or (int(named[1]) if named else 1)
    span = Locator(path, lines.text).span(keys) if keys else lines.line_span(line)
    return types.Diagnostic(
        places.range(path, span), error.problem, types.DiagnosticSeverity.Error, source=SOURCE
    )
