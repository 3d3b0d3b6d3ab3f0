"""`check --fix` and `check --diff`."""

import sys
from collections.abc import Callable
from contextlib import closing, nullcontext

from msgspec.structs import replace

from zaip_lint.cli.files import printable_patch, write_changes
from zaip_lint.cli.output import emit, tell
from zaip_lint.editing.fixing import Fixed, fix_all
from zaip_lint.engine.job import Job
from zaip_lint.engine.pipeline import Outcome
from zaip_lint.engine.workspace import Workspace
from zaip_lint.model.result import Diagnostic, Result
from zaip_lint.model.wording import counted
from zaip_lint.sources.worktree import WorkingTree


def fix(workspace: Workspace, job: Job, run: Callable[[Job], Outcome]) -> Result:
    """Writes the fixes, and gives what is left. The index is never written, so all is left there."""
    fixed = _work_out(workspace, job, run)
    write_changes(workspace.root, fixed.contents, dry_run=False, expected=fixed.originals, moves=fixed.moves)
    result = fixed.before if job.options.staged else fixed.after
    notes = [f"fixed {finding.rule} in {_place(finding)}" for finding in fixed.mended]
    if job.options.staged and fixed.mended:
        notes.append("the fixes are in the working tree, and the index is as it was: stage them")
    findings = tuple(replace(f, fix=None) if f.fixable else f for f in result.findings)
    return replace(result, findings=findings, notes=(*notes, *_not_fixed(fixed), *result.notes))


def diff(workspace: Workspace, job: Job, run: Callable[[Job], Outcome], to_stdout: bool) -> Result:
    """Prints the patch, on standard error if a report has standard output. Gives the unfixed result."""
    fixed = _work_out(workspace, job, run)
    patch = printable_patch(workspace.root, fixed.originals, fixed.contents, fixed.moves)
    if to_stdout:
        emit(patch)
    else:
        sys.stderr.write(patch)
    for note in _not_fixed(fixed):
        tell(f"note: {note}")
    tell(f"--fix would mend {counted(len(fixed.mended), 'finding')} and leave {len(fixed.after.findings):,}")
    return fixed.before


def _work_out(workspace: Workspace, job: Job, run: Callable[[Job], Outcome]) -> Fixed:
    staged = job.options.staged
    with (
        closing(WorkingTree(workspace.root, workspace.repository))
        if staged
        else nullcontext(job.source) as tree
    ):
        return fix_all(job, run, tree)


def _not_fixed(fixed: Fixed) -> list[str]:
    return [
        f"cannot fix {finding.rule} in {_place(finding)}, since {fixed.skipped[finding.fingerprint]}"
        for finding in fixed.after.findings
        if finding.fingerprint in fixed.skipped
    ]


def _place(finding: Diagnostic) -> str:
    return f"{finding.location.path}{f' ({finding.fix.title})' if finding.fix else ''}"
