"""Results for the tests of the formats."""

from zaip_lint.model.anchor import Span
from zaip_lint.model.fix import Fix
from zaip_lint.model.result import Diagnostic, Location, RelatedLocation, Result, RuleInfo
from zaip_lint.model.severity import Severity

RULES = tuple(
    RuleInfo(name, Severity.HIGH, f"What {name}\nfinds.\n\nHow to mend it.", fixable=False)
    for name in (
        "coverage/below-gate",
        "coverage/not-measured",
        "history/gate-loosened",
        "history/legacy-write",
        "trace/cycle",
        "trace/unknown-reference",
    )
)
SAFE_FIX = Fix("add the entry", ())


def place(path="TASK-1.md", span=(8, 19, 8, 24), line="requirement_ids: [REQ-9]"):
    return Location(path, Span(*span), line)


def related(message="first defined here", **where):
    return RelatedLocation(place(**where), message)


def finding(severity="high", **fields):
    defaults = {
        "rule": "trace/unknown-reference",
        "subject": "TASK-1",
        "message": "TASK-1 cites REQ-9, which does not exist",
        "help": "",
        "location": place(),
        "related": (),
        "fix": None,
        "fingerprint": "f1",
        "fails": severity in ("high", "critical"),
    }
    return Diagnostic(severity=Severity(severity), **defaults | fields)


def result(*findings, **fields):
    defaults = {"not_checked": (), "rules": RULES, "files": 31, "records": 40, "suppressed": 0}
    return Result(findings=findings, **defaults | fields)
