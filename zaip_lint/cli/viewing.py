"""What the commands that only show records share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

import click

from zaip_lint.cli.common import open_session
from zaip_lint.model.wording import listed
from zaip_lint.plugin.project import Project
from zaip_lint.reports.lookup import AmbiguousError
from zaip_lint.session import Session
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.streams import tell

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
scope_option = click.option(
    "--scope", metavar="NAME", help="Only records of this scope, such as a spec's folder, or a part of it."
)


def _period(_: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if match := re.fullmatch(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?", value.strip()):
        year, month, day = match.groups()
        with suppress(ValueError):
            first_day = date(int(year), int(month or 1), int(day or 1)).isoformat()
            if day:
                return first_day
            return first_day[:7] if month else first_day[:4]
    raise click.BadParameter(f"`{value}` is no date such as 2026, 2026-03 or 2026-03-01")


since_option = click.option(
    "--since", metavar="DATE", callback=_period, help="From this year, month or day on."
)
until_option = click.option("--until", metavar="DATE", callback=_period, help="Up to and including this one.")


def refuse_backward_period(since: str | None, until: str | None) -> None:
    if since and until and since[: len(until)] > until:
        raise click.UsageError(f"--since {since} is after --until {until}")


@contextmanager
def offering_choices() -> Iterator[None]:
    """Ends the command with the records that an ambiguous ID may mean."""
    try:
        yield
    except AmbiguousError as error:
        tell(f"error: {error}")
        for line in error.choices:
            tell(f"  {line}")
        click.get_current_context().exit(2)


@contextmanager
def viewed_project(root: Path | None, inputs: NamedInputs = NamedInputs()) -> Iterator[Project]:
    with open_session(root) as session, viewed_in(session, inputs) as project:
        yield project


@contextmanager
def viewed_in(session: Session, inputs: NamedInputs) -> Iterator[Project]:
    with session.project(inputs) as project:
        with offering_choices():
            yield project
        if unread := sorted({gap.path for gap in project.graph.gaps}):
            files = listed(unread, most=3)
            tell(
                f"note: this may be incomplete: {files} could not be read in full; `zaip-lint check` says why"
            )
