from pathlib import Path

import click

from zaip_lint.cli.common import root_option
from zaip_lint.cli.viewing import (
    json_option,
    refuse_backward_period,
    since_option,
    until_option,
    viewed_project,
)
from zaip_lint.dialects.zaip.cost import DIMENSIONS, Costs
from zaip_lint.dialects.zaip.views import cost_report
from zaip_lint.model.errors import LintError
from zaip_lint.reports.escaping import as_json as json_text
from zaip_lint.reports.json_report import VERSION
from zaip_lint.reports.listing import is_within
from zaip_lint.reports.tables import aligned
from zaip_lint.streams import emit


@click.command("cost")
@click.option(
    "--by",
    type=click.Choice(DIMENSIONS, case_sensitive=False),
    default="phase",
    show_default=True,
    help="What each row stands for.",
)
@since_option
@until_option
@json_option
@root_option
def command(by: str, since: str | None, until: str | None, as_json: bool, root: Path | None) -> None:
    """Add up the tokens and cost of ZAIP's Runs. What was not measured is unknown, never zero."""
    refuse_backward_period(since, until)
    with viewed_project(root) as project:
        if "zaip" not in project.loaded.dialects:
            raise LintError("cost is added up from ZAIP's Runs, and this project has no ZAIP records")
        costs = Costs(project, (lambda date: is_within(date, since, until)) if since or until else None)
        if as_json:
            emit(
                json_text({"version": VERSION, "since": since, "until": until, **cost_report.json(costs, by)})
            )
            return
        lines = [*aligned(cost_report.table(costs, by)), ""] if costs.project.total.runs else []
        lines += aligned([note] for note in cost_report.notes(costs, by))
        emit("\n".join(lines) + "\n")
