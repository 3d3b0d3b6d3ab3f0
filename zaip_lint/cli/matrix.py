from pathlib import Path

import click

from zaip_lint.analysis.traceability import traceability
from zaip_lint.cli.common import results_option, root_option
from zaip_lint.cli.viewing import scope_option, viewed_project
from zaip_lint.reports.lookup import in_scope
from zaip_lint.reports.matrix import FORMATS
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.streams import emit


@click.command("matrix")
@click.option(
    "--format", "format_", type=click.Choice(FORMATS), default="text", help="The format of standard output."
)
@scope_option
@results_option
@root_option
def command(format_: str, scope: str | None, results: tuple[Path, ...], root: Path | None) -> None:
    """Show each criterion with its tasks, tests and proof."""
    with viewed_project(root, NamedInputs(results=results)) as project:
        wanted = set(in_scope(project.graph, scope, traceability(project).proposed))
        emit(FORMATS[format_](project, [row for row in traceability(project).rows if row.node in wanted]))
