from pathlib import Path

import click

from zaip_lint.cli.common import root_option
from zaip_lint.engine.configuration import configuration_schema
from zaip_lint.engine.registry import load_registry
from zaip_lint.model.errors import LintError
from zaip_lint.model.suggest import did_you_mean
from zaip_lint.plugin.schema import Schema
from zaip_lint.reports.escaping import as_json
from zaip_lint.streams import emit


@click.command("schema")
@click.argument("kind", required=False)
@root_option
def command(kind: str | None, root: Path | None) -> None:
    """Print a JSON Schema; with no KIND, list them.

    `config` is the schema of zaip-lint.toml, and `health` that of `health --json`.
    """
    registry = load_registry()
    schemas = {**registry.schemas, "health": Schema("zaip_lint.schemas", "health")}
    names = sorted([*schemas, "config"])
    if kind is None:
        emit("".join(f"{name}\n" for name in names))
        return
    name = {_letters(name): name for name in names}.get(_letters(kind))
    if name is None:
        raise LintError(
            f"there is no schema `{kind}`{did_you_mean(kind, names) or '; `zaip-lint schema` lists them'}"
        )
    emit(as_json(configuration_schema(registry) if name == "config" else schemas[name].document))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
