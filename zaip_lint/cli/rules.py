from pathlib import Path

import click

from zaip_lint.cli.common import root_option
from zaip_lint.engine.registry import load_registry
from zaip_lint.reports.catalogue import catalogue_json, catalogue_text
from zaip_lint.streams import emit


@click.command("rules")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@root_option
def command(as_json: bool, root: Path | None) -> None:
    """List every rule, those of installed plugins included."""
    rules = load_registry().rules.values()
    emit(catalogue_json(rules) if as_json else catalogue_text(rules))
