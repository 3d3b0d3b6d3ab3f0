import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from zaip_lint.cli.common import FAIL_ON, from_root, gate_options, no_cache_option, open_session, root_option
from zaip_lint.cli.output import write_report
from zaip_lint.cli.staged import comparison_for_new_only
from zaip_lint.engine.job import Job, Options
from zaip_lint.engine.pipeline import NoRecordsError
from zaip_lint.model.result import Result
from zaip_lint.model.settings import FailOn
from zaip_lint.model.suggest import did_you_mean
from zaip_lint.reports.formats import FORMATS, render, render_statistics
from zaip_lint.session import Session
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.session.watching import WatchedJob
from zaip_lint.streams import emit, tell, wants_colour

_FOR_PEOPLE = ("text", "concise")
# The options with which an answer may be given again.
_REPLAYED = {
    *("staged", "new_only", "root", "format_", "fail_on"),
    *("select", "ignore", "allow_empty", "accept_loosening"),
}


def _names(_: click.Context, parameter: click.Parameter, values: Sequence[str]) -> tuple[str, ...]:
    names = tuple(name for value in values for name in value.replace(",", " ").split())
    if values and not names:
        raise click.BadParameter("name a rule or a family")
    return names


def _reports(_: click.Context, parameter: click.Parameter, values: Sequence[str]) -> list[tuple[str, Path]]:
    reports = []
    for value in values:
        name, _equals, file = value.partition("=")
        if not file or name not in FORMATS:
            hint = did_you_mean(name, FORMATS) if file else ""
            raise click.BadParameter(f"`{value}` is not FORMAT=FILE, as in sarif=out.sarif{hint}")
        reports.append((name, Path(file)))
    return reports


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--format", "format_", type=click.Choice(FORMATS), default="text", help="The format of standard output."
)
@click.option(
    "--report",
    "reports",
    multiple=True,
    metavar="FORMAT=FILE",
    callback=_reports,
    help="Also write a report.",
)
@click.option("--fail-on", type=FAIL_ON, help="The lowest severity that fails. Default: high.")
@click.option(
    "--select", multiple=True, metavar="RULES", callback=_names, help="Run only these rules or families."
)
@click.option(
    "--ignore", multiple=True, metavar="RULES", callback=_names, help="Leave out these rules or families."
)
@click.option("--staged", is_flag=True, help="Check the git index, and compare it with HEAD.")
@click.option("--rev", metavar="REV", help="Check a revision.")
@click.option("--base", metavar="REV", help="Compare with the merge base of REV and HEAD.")
@click.option("--new-only", is_flag=True, help="Report only findings that the base does not have.")
@click.option(
    "--accept-loosening", is_flag=True, help="A maintainer has agreed to this change's weaker gate."
)
@gate_options
@click.option("--fix", is_flag=True, help="Apply safe fixes to the working tree, and report what is left.")
@click.option("--diff", "--dry-run", is_flag=True, help="Print the safe fixes as a patch, and write nothing.")
@no_cache_option
@click.option("--allow-empty", is_flag=True, help="Accept a project with no records.")
@click.option("--statistics", is_flag=True, help="Count findings by rule.")
@root_option
@click.pass_context
def command(
    ctx: click.Context,
    /,
    *,
    paths: tuple[Path, ...],
    format_: str,
    reports: list[tuple[str, Path]],
    fail_on: FailOn | None,
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    staged: bool,
    rev: str | None,
    base: str | None,
    new_only: bool,
    fix: bool,
    diff: bool,
    no_cache: bool,
    allow_empty: bool,
    statistics: bool,
    root: Path | None,
    **named: Any,
) -> None:
    """Find what is wrong in the specs, the tasks and their proof.

    The whole project is always read. PATHS narrow what is shown to the findings in them or related to them.

    Exit 0: passed. Exit 1: findings at or above --fail-on. Exit 2: the job could not be done.
    """
    if staged and rev is not None:
        ctx.fail("--staged and --rev name two things to check; give one")
    if new_only and base is None and not staged:
        ctx.fail("--new-only needs a base to compare with: give --base or --staged")
    if fix and not diff and rev is not None:
        ctx.fail("--fix changes the working tree, which --rev does not check; use --diff, or check it out")
    inputs = NamedInputs(**named)
    with open_session(root, start=paths[0] if paths else Path(), cached=not no_cache) as session:
        if staged and new_only and base is None:
            base, new_only = comparison_for_new_only(session.workspace.repository)
        options = Options(
            select=select,
            ignore=ignore,
            fail_on=fail_on,
            paths=tuple(from_root(session.workspace, path, root_given=root is not None) for path in paths),
            new_only=new_only,
            staged=staged,
            allow_empty=allow_empty,
        )
        if fix and not diff:
            from zaip_lint.session.write_lock import write_lock

            session.enter_context(write_lock(session.workspace))
        job = session.enter_context(session.job(options, inputs, rev=rev, base=base))
        watched = None
        if job.base and _may_be_replayed(ctx):
            watched = WatchedJob(job, session.workspace.repository)
        try:
            if reports:
                from zaip_lint.session.report_targets import refuse_overwriting

                refuse_overwriting([path for _, path in reports], session, job, inputs)
            result = _run(session, watched.job if watched else job, format_, fix=fix, diff=diff)
        except NoRecordsError as error:
            # A release gate needs records whatever the options.
            hint = "" if inputs.release or inputs.artifact else "; --allow-empty accepts an empty one"
            raise NoRecordsError(f"{error}{hint}") from None
        for name, path in reports:
            write_report(path, render(name, result, statistics=statistics))
        # The patch takes the place of a report for people.
        if not (diff and format_ in _FOR_PEOPLE):
            output = render(format_, result, colour=wants_colour(), statistics=statistics)
            _publish(output, result, format_, statistics)
            if watched:
                watched.keep_for_next_commit(session, ctx.obj, output, int(result.failed))
    ctx.exit(1 if result.failed else 0)


def _may_be_replayed(ctx: click.Context) -> bool:
    """Whether the run reads only the index and HEAD, at a root that is certain, and only prints."""
    given = {name for name, value in ctx.params.items() if value or value == ""}
    if "new_only" in given and "GIT_INDEX_FILE" not in os.environ:
        return False  # Outside a commit, the environment and what is staged choose the base.
    has_fixed_root = "root" in given or os.path.lexists(".git")
    only_prints = ctx.params["format_"] != "github"
    return bool(ctx.obj) and "staged" in given and given <= _REPLAYED and has_fixed_root and only_prints


def _run(session: Session, job: Job, format_: str, *, fix: bool, diff: bool) -> Result:
    if diff:
        from zaip_lint.cli.editing import show_fixes

        return show_fixes(session, job, to_stdout=format_ in _FOR_PEOPLE)
    if fix:
        from zaip_lint.session.fixing import write_fixes

        return write_fixes(session, job)
    return session.check(job).result


def _publish(output: str, result: Result, format_: str, statistics: bool) -> None:
    emit(output)
    if statistics and format_ not in _FOR_PEOPLE:
        for line in render_statistics(result).splitlines():
            tell(line)
    if format_ == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        from zaip_lint.reports.github import job_summary

        with open(summary, "a", encoding="utf-8", newline="\n") as file:
            file.write(job_summary(result))
