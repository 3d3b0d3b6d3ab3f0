"""What the commands that change files print."""

import sys
from collections.abc import Iterable

from zaip_lint.engine.job import Job
from zaip_lint.model.result import Diagnostic, Result
from zaip_lint.model.wording import counted
from zaip_lint.reports.escaping import for_terminal
from zaip_lint.session import Session
from zaip_lint.session.file_changes import FileChanges
from zaip_lint.session.fixing import not_fixed, plan_fixes
from zaip_lint.streams import emit, tell

_MOST_FINDINGS = 5


def write_changes(changes: FileChanges, dry_run: bool, done: Iterable[str] = ()) -> None:
    """Write the files and say what was `done`. A dry run prints the patch alone."""
    if dry_run:
        emit(_patch(changes))
    else:
        changes.write()
        say(done)


def say(lines: Iterable[str], dry_run: bool = False) -> None:
    """In a dry run they go to standard error, since the patch has standard output."""
    for line in lines:
        if dry_run:
            tell(line)
        else:
            emit(f"{for_terminal(line)}\n")


def show_fixes(session: Session, job: Job, to_stdout: bool) -> Result:
    """Prints the patch, on standard error if a report has standard output. Gives the unfixed result."""
    fixed, changes = plan_fixes(session, job)
    if to_stdout:
        emit(_patch(changes))
    else:
        sys.stderr.write(_patch(changes))
    for note in not_fixed(fixed):
        tell(f"note: {note}")
    tell(f"--fix would mend {counted(len(fixed.mended), 'finding')} and leave {len(fixed.after.findings):,}")
    return fixed.before


def tell_findings(findings: list[Diagnostic]) -> None:
    for finding in findings[:_MOST_FINDINGS]:
        tell(f"note: `check` now finds: {finding.message} ({finding.severity} {finding.rule})")
    if len(findings) > _MOST_FINDINGS:
        tell(f"note: and {len(findings) - _MOST_FINDINGS:,} more")


def _patch(changes: FileChanges) -> str:
    patch, masked = changes.patch()
    if masked:
        tell("note: secrets or control characters are masked in this patch, so it will not apply")
    return patch
