from pathlib import Path

import click

from zaip_lint.cli.common import open_session, root_option
from zaip_lint.cli.viewing import json_option, scope_option
from zaip_lint.reports.ready import ReadyTasks
from zaip_lint.streams import emit


@click.command("next")
@scope_option
@json_option
@root_option
def command(scope: str | None, as_json: bool, root: Path | None) -> None:
    """List the tasks that are ready: open, and waiting for nothing."""
    with open_session(root) as session, session.project() as project:
        tasks = ReadyTasks(project, scope)
        emit(tasks.json() if as_json else tasks.text())
