"""The `json` format. Its keys are public."""

from zaip_lint.model.result import Diagnostic, NotChecked, Result
from zaip_lint.reports.escaping import as_json

VERSION = 1


def render(result: Result) -> str:
    summary = {"files": result.files, "records": result.records, "suppressed": result.suppressed}
    if result.preexisting is not None:
        summary["preexisting"] = result.preexisting
    summary |= {severity.value: count for severity, count in result.counts().items()}
    report = {
        "version": VERSION,
        "findings": [finding_json(finding) for finding in result.findings],
        "not_checked": [not_checked_json(entry) for entry in result.not_checked],
        "summary": summary,
    }
    if result.notes:
        report["notes"] = result.notes
    return as_json(report)


def finding_json(finding: Diagnostic) -> dict[str, object]:
    span = finding.location.span
    return {
        "rule": finding.rule,
        "severity": finding.severity.value,
        "subject": finding.subject,
        "message": finding.message,
        "help": finding.help,
        "path": finding.location.path,
        "line": span.line,
        "column": span.column,
        "end_line": span.end_line,
        "end_column": span.end_column,
        "related": [
            {
                "path": other.location.path,
                "line": other.location.span.line,
                "column": other.location.span.column,
                "message": other.message,
            }
            for other in finding.related
        ],
        "fixable": finding.fixable,
        "fingerprint": finding.fingerprint,
    }


def not_checked_json(entry: NotChecked) -> dict[str, str]:
    subject = {"subject": entry.subject} if entry.subject else {}
    return {"rule": entry.rule, "reason": entry.reason, **subject}
