from pathlib import Path

import click

from zaip_lint.agents.clients import CLIENTS, EVENTS, HookAnswer
from zaip_lint.agents.messages import not_checked
from zaip_lint.agents.respond import print_answer, respond
from zaip_lint.cli.common import results_option, root_option


class _HookCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Several clients take exit 2 for "continue", so a mistyped command would never let an agent stop."""
        client = next((word for word in args if word in CLIENTS), None)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if client is None:
                error.show()
                ctx.exit(1)
            print_answer(client, HookAnswer(to_person=not_checked(error.format_message())))
            ctx.exit(0)


@click.command("hook", cls=_HookCommand)
@click.argument("client", type=click.Choice(CLIENTS))
@click.argument("event", type=click.Choice(EVENTS))
@results_option
@root_option
@click.pass_context
def command(
    ctx: click.Context, client: str, event: str, results: tuple[Path, ...], root: Path | None
) -> None:
    """Send a coding agent back to mend its own findings before it stops.

    The client runs this, with its JSON on standard input; `zaip-lint init --agent CLIENT` sets that up.
    `start` notes the project's state, and `stop` answers with the findings that are new since.

    It exits with 0 whatever it finds, and lets the agent stop if it cannot check.
    """
    respond(client, event, root, results, verbose=bool(ctx.meta.get("verbose")))
