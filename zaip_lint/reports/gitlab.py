"""The `gitlab` format: a code quality report."""

from zaip_lint.model.result import Result
from zaip_lint.model.severity import Severity
from zaip_lint.reports.escaping import as_json
from zaip_lint.reports.hosted import message_with_help, repository_path

_SEVERITIES = {
    Severity.INFO: "info",
    Severity.WARNING: "minor",
    Severity.HIGH: "major",
    Severity.CRITICAL: "critical",
}


def render(result: Result) -> str:
    return as_json(
        [
            {
                "description": message_with_help(finding, "; "),
                "check_name": finding.rule,
                # GitLab merges a pipeline's reports, and two projects in a monorepo may use the same IDs.
                "fingerprint": result.prefix + finding.fingerprint,
                "severity": _SEVERITIES[finding.severity],
                "location": {
                    "path": repository_path(result.prefix, finding.location),
                    "lines": {"begin": finding.location.span.line},
                },
            }
            for finding in result.findings
        ]
    )
