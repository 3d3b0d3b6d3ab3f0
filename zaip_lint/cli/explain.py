from pathlib import Path

import click

from zaip_lint.cli.common import root_option
from zaip_lint.engine.registry import load_registry
from zaip_lint.reports.catalogue import explanation
from zaip_lint.streams import emit


@click.command("explain")
@click.argument("rule")
@root_option
def command(rule: str, root: Path | None) -> None:
    """Say what a rule or family of rules finds, and how to mend it."""
    emit(explanation(load_registry(), rule))
