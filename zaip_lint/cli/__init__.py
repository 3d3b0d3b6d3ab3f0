"""The command line."""

import gc
from importlib import import_module
from pathlib import Path

import click

from zaip_lint import __version__
from zaip_lint.model.errors import LintError
from zaip_lint.streams import complain, prepare_streams

# Each command is `command` in the module of its name, which is imported only to run it or to show its help.
_GROUPS = {
    "Get started": ("check", "init", "lsp"),
    "Tie done to tests (also check --results)": ("cite",),
    "Gate commits and pull requests (also check --staged, check --base)": ("ratchet",),
    "Work with agents": ("next", "context", "hook", "mcp"),
    "See the state": ("health", "trace", "matrix", "list"),
    "Use ZAIP": ("new", "start", "done", "sync", "rename", "lock", "cost"),
    "Look up": ("rules", "explain", "schema"),
}
COMMANDS = tuple(name for names in _GROUPS.values() for name in names)
_OF_ZAIP = ("cost", "init", "new", "start", "done", "sync", "rename", "lock")


def _load(name: str) -> click.Command:
    package = f"{__name__}.zaip" if name in _OF_ZAIP else __name__
    command: click.Command = import_module(f"{package}.{name}").command
    return command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        # Padded, so that the help starts in one column in every group.
        width = max(map(len, COMMANDS))
        for heading, names in _GROUPS.items():
            rows = [(name.ljust(width), _load(name).get_short_help_str(formatter.width)) for name in names]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from zaip_lint.model.suggest import did_you_mean

            ctx.fail(f"no such command `{args[0]}`{did_you_mean(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except KeyboardInterrupt:
            ctx.exit(130)
        except Exception as error:
            complain(error, verbose=bool(ctx.meta.get("verbose")), expected=isinstance(error, LintError))
            ctx.exit(2)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(__version__, prog_name="zaip-lint", message="%(prog)s %(version)s")
@click.option("--verbose", is_flag=True, help="Show the traceback of an error.")
@click.pass_context
def cli(ctx: click.Context, verbose: bool) -> None:
    """Check the specs and tasks in a repository, and that what they call done has a passing test."""
    ctx.meta["verbose"] = verbose


def main(answer_file: Path | None = None) -> None:
    """`answer_file` is where `check` may keep its answer for the next run."""
    prepare_streams()
    try:
        cli(prog_name="zaip-lint", obj=answer_file)
    finally:
        # A run's millions of objects need not be taken apart one by one as the process ends.
        gc.freeze()
