from pathlib import Path

import click

from zaip_lint.cli.common import open_session, results_option, root_option
from zaip_lint.cli.viewing import json_option, offering_choices, scope_option
from zaip_lint.session.brief import context_pack
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.streams import emit


@click.command("context")
@click.argument("id")
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    metavar="TOKENS",
    help="Leave out what does not fit. Fails rather than drop a criterion.",
)
@scope_option
@results_option
@json_option
@root_option
def command(
    id: str,
    budget: int | None,
    scope: str | None,
    results: tuple[Path, ...],
    as_json: bool,
    root: Path | None,
) -> None:
    """Print what is needed to do one task, as Markdown.

    ID is a task's, or its place as PATH:LINE. Where it is not unique, name its folder: 2.1 --scope login
    """
    with open_session(root) as session, offering_choices():
        pack = context_pack(session, id, scope, budget, NamedInputs(results=results))
        emit(pack.json() if as_json else pack.markdown())
