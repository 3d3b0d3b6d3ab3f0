"""Options and set-up that commands share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from zaip_lint.cli.progress import pace
from zaip_lint.engine.cache import open_memo
from zaip_lint.engine.job import Options
from zaip_lint.engine.pipeline import open_project
from zaip_lint.engine.registry import Registry, load_registry
from zaip_lint.engine.workspace import Workspace
from zaip_lint.model.settings import FailOn
from zaip_lint.plugin.project import Project

F = TypeVar("F", bound=Callable[..., Any])

FAIL_ON = click.Choice(get_args(FailOn), case_sensitive=False)

dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show what would be written, and write nothing."
)
no_cache_option = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")


def _remember_verbose(ctx: click.Context, _: click.Parameter, value: bool) -> None:
    ctx.meta["verbose"] = value or ctx.meta.get("verbose")


def root_option(command: F) -> F:
    """Gives a command `--root`, as `root`, and `--verbose`."""
    command = click.option(
        "--verbose",
        is_flag=True,
        expose_value=False,
        callback=_remember_verbose,
        help="Show the traceback of an error.",
    )(command)
    return click.option(
        "--root",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        metavar="DIR",
        help="The project's folder. Default: the nearest one that holds records or zaip-lint.toml.",
    )(command)


def open_workspace(root: Path | None, paths: Sequence[Path] = ()) -> tuple[Workspace, Registry]:
    registry = load_registry()
    start = paths[0] if paths else Path.cwd()
    return Workspace(root) if root else Workspace.around(start, registry), registry


@contextmanager
def working_project(
    workspace: Workspace, registry: Registry, *, allow_empty: bool = False
) -> Iterator[Project]:
    """The project in the working tree, for a command that runs no rules."""
    with open_memo(workspace.root, registry) as memo, workspace.job(Options(allow_empty=allow_empty)) as job:
        with pace() as reading_pace:
            project = open_project(job, registry, memo, reading_pace)
        yield project
