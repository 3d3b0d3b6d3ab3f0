from pathlib import Path

import click

from zaip_lint.cli.common import open_session, results_option, root_option
from zaip_lint.cli.viewing import json_option, scope_option, viewed_in
from zaip_lint.reports.colours import coloured, plain
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.session.tracing import traced
from zaip_lint.streams import emit, wants_colour


@click.command("trace")
@click.argument("id", metavar="ID|PATH")
@scope_option
@json_option
@results_option
@root_option
def command(id: str, scope: str | None, as_json: bool, results: tuple[Path, ...], root: Path | None) -> None:
    """Show the links, tests and proof of one requirement, task or file.

    Where an ID is not unique, put its kind before it and name its folder: "task 2.1" --scope login

    For a test or source file, show the criteria and tasks that it serves; for a spec, those that it has.
    """
    with open_session(root) as session, viewed_in(session, NamedInputs(results=results)) as project:
        paint = coloured if wants_colour() else plain
        emit(traced(session, project, id, scope, as_json=as_json, paint=paint))
