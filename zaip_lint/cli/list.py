from pathlib import Path

import click

from zaip_lint.cli.common import open_session, results_option, root_option
from zaip_lint.cli.viewing import (
    json_option,
    refuse_backward_period,
    scope_option,
    since_option,
    until_option,
    viewed_in,
)
from zaip_lint.reports.listing import Query, page_json, page_text, select
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.streams import emit


@click.command("list")
@click.argument("kind")
@click.option(
    "--status",
    multiple=True,
    metavar="WORDS",
    help="Statuses, phases (open, done, retired) or a criterion's states (proven, untested, ...).",
)
@since_option
@until_option
@click.option("--phase", metavar="WORD", help="Only Runs of this phase: conversation, planning or execution.")
@click.option("--entrypoint", metavar="WORD", help="Only Runs that were started this way.")
@click.option("--work-type", metavar="WORD", help="Only Runs of this type of work: new or rework.")
@click.option("--related", metavar="ID", help="Only what is above, below or linked with this record.")
@scope_option
@click.option("--limit", type=click.IntRange(1, 200), default=20, show_default=True, help="Records a page.")
@click.option("--after", metavar="CURSOR", help="Go on where an earlier page ended.")
@json_option
@results_option
@root_option
def command(
    *,
    kind: str,
    status: tuple[str, ...],
    since: str | None,
    until: str | None,
    phase: str | None,
    entrypoint: str | None,
    work_type: str | None,
    related: str | None,
    scope: str | None,
    limit: int,
    after: str | None,
    as_json: bool,
    results: tuple[Path, ...],
    root: Path | None,
) -> None:
    """List one KIND of record, such as specs, tasks or criteria."""
    refuse_backward_period(since, until)
    filters = {"phase": phase, "entrypoint": entrypoint, "work-type": work_type}
    query = Query(
        kind=kind,
        statuses=[word for words in status for word in words.split(",")],
        since=since,
        until=until,
        filters={name: word for name, word in filters.items() if word is not None},
        related=related,
        scope=scope,
        limit=limit,
        after=after,
    )
    with open_session(root) as session, viewed_in(session, NamedInputs(results=results)) as project:
        page = select(project, query, session.workspace.repository)
        emit(page_json(project, page) if as_json else page_text(project, page))
