import os
from pathlib import Path

import click

from zaip_lint.cli.common import coverage_option, dry_run_option, open_session, root_option
from zaip_lint.cli.editing import say, write_changes
from zaip_lint.editing.baseline import MetricStep, baseline_with, steps
from zaip_lint.editing.page import Page
from zaip_lint.inputs.coverage_counts import Count
from zaip_lint.model.errors import LintError
from zaip_lint.plugin.coverage import coverage_gates, percent
from zaip_lint.plugin.coverage_baseline import baseline_path
from zaip_lint.session.file_changes import FileChanges
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.session.write_lock import write_lock
from zaip_lint.streams import tell


@click.command("ratchet")
@coverage_option("to record", required=True)
@click.option("--lower", is_flag=True, help="Also record metrics that have dropped.")
@dry_run_option
@root_option
def command(coverage: tuple[Path, ...], lower: bool, dry_run: bool, root: Path | None) -> None:
    """Raise the coverage baseline to what a report measured.

    The first baseline is written whatever its value. After that a metric only rises, unless --lower is given.
    The floors hold in any case.
    """
    inputs = NamedInputs(coverage=coverage)
    with open_session(root) as session, write_lock(session.workspace), session.project(inputs) as project:
        path = baseline_path(project)
        if path not in project.paths and os.path.lexists(session.workspace.root / path):
            raise LintError(
                f"the baseline {path} is ignored by git, is no file or is outside the project, so no gate "
                "reads it; stop ignoring it, or name another under `coverage.baseline`"
            )
        plan = steps(coverage_gates(project), lower=lower)
        page = Page.read(project.source, path)
        report = project.inputs.coverage
        if report and not any(step.gate.measured for step in plan):
            raise LintError(
                f"{report.name} counts none of the metrics that are asked for; nothing was recorded"
            )
        counts = {s.gate.metric: s.gate.measured for s in plan if s.gate.measured and s.move != "kept"}
        outcome = f"{path} is unchanged"
        if counts:
            write_changes(FileChanges(session.workspace, {path: baseline_with(page, counts)}), dry_run)
            outcome = f"would write {path}" if dry_run else f"wrote {path}"
    say([*map(_line, plan), outcome], dry_run)
    if any(step.move == "lowered" for step in plan):
        tell("note: against a base revision, a lower baseline passes only with --accept-loosening")


def _line(step: MetricStep) -> str:
    gate = step.gate
    old, new = gate.baseline, gate.measured
    if new is None:
        return f"{gate.metric}: not measured{f', kept at {_shown(old)}' if old else ''}"
    if old is None:
        what = f"set to {_shown(new)}"
    elif step.move != "kept":
        what = f"{step.move} from {_shown(old, new)} to {_shown(new, old)}"
    elif new.ratio < old.ratio:
        what = f"kept at {_shown(old, new)}; the report has {_shown(new, old)}, which only --lower records"
    else:
        what = f"kept at {_shown(old)}"
    if new.ratio < gate.floor:
        what += f"; under the floor of {percent(gate.floor)}, which still applies"
    return f"{gate.metric}: {what}"


def _shown(count: Count, unlike: Count | None = None) -> str:
    return f"{percent(count.ratio, unlike.ratio if unlike else None)} ({count.covered:,} of {count.total:,})"
