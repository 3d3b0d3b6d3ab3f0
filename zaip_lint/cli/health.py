from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import click

from zaip_lint.cli.common import FAIL_ON, gate_options, no_cache_option, open_session, root_option
from zaip_lint.cli.output import write_report
from zaip_lint.cli.viewing import json_option
from zaip_lint.engine.job import Options
from zaip_lint.model.settings import FailOn, failing_rank
from zaip_lint.reports.colours import coloured, plain
from zaip_lint.reports.health.change import ChangeReport
from zaip_lint.reports.health.document import health_json
from zaip_lint.reports.health.model import Health
from zaip_lint.reports.health.text import markdown, terminal
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.streams import emit, tell, wants_colour


@click.command("health")
@json_option
@click.option("--markdown", "as_markdown", is_flag=True, help="Print Markdown, for a pull-request comment.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write a page that works offline.",
)
@click.option("--base", metavar="REV", help="Show what changed since the merge base of REV and HEAD.")
@click.option("--accept-loosening", is_flag=True, help="With --base: as for `check`.")
@click.option("--fail-on", type=FAIL_ON, default="never", help="Exit 1 on a finding this severe or worse.")
@gate_options
@no_cache_option
@root_option
@click.pass_context
def command(
    ctx: click.Context,
    /,
    *,
    as_json: bool,
    as_markdown: bool,
    html: Path | None,
    base: str | None,
    fail_on: FailOn,
    no_cache: bool,
    root: Path | None,
    **named: Any,
) -> None:
    """Show how far each spec is, how much is proven, and what to do next.

    Exit 0 whatever the state, unless --fail-on is given. Exit 2: the job could not be done.
    """
    if as_json and as_markdown:
        ctx.fail("--json and --markdown both ask for standard output; give one")
    with open_session(root, cached=not no_cache) as session:
        job = session.enter_context(session.job(inputs=NamedInputs(**named), base=base))

        @cache
        def health(*, new_only: bool) -> Health:
            outcome = session.check(replace(job, options=Options(new_only=new_only)))
            return Health(outcome.project, outcome.result, session.workspace.repository)

        shown = health(new_only=base is not None)
        change = None if base is None else ChangeReport(shown)
        paint = coloured if wants_colour() else plain
        if html:
            from zaip_lint.reports.page import page
            from zaip_lint.session.report_targets import refuse_overwriting

            refuse_overwriting([html], session, job, NamedInputs(**named))
            write_report(html, page(health(new_only=False), session.workspace.root.resolve().name))
        if as_json:
            emit(health_json(health(new_only=False), change.json() if change else None))
        elif as_markdown:
            emit(change.markdown() if change else markdown(shown))
        else:
            emit(change.terminal(paint) if change else terminal(shown, paint))
        fails = any(finding.severity.rank >= failing_rank(fail_on) for finding in shown.result.findings)
        if fails and fail_on == "info":
            # Some findings only inform, whatever the threshold, and the policy knows which.
            options = Options(new_only=base is not None, fail_on=fail_on)
            fails = session.check(replace(job, options=options)).result.failed
    if html:
        tell(f"wrote {html}")
    ctx.exit(int(fails))
