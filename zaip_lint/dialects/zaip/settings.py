"""ZAIP's tables in the configuration file."""

from typing import Annotated, Literal

from msgspec import Meta

from zaip_lint.api import SettingsTable


class AssuranceSettings(SettingsTable, frozen=True):
    """How much proof done work needs."""

    default_risk: Annotated[
        Literal["lite", "standard", "critical"], Meta(description="The risk of a Task that states none.")
    ] = "standard"
    shared_paths: Annotated[
        tuple[str, ...], Meta(description="Globs that any Task may change, whatever its write scopes.")
    ] = ("**/*.lock", "**/*-lock.*", "CHANGELOG*")


class Parity(SettingsTable, frozen=True):
    """Copies of a file or folder that must be the same."""

    source: Annotated[str, Meta(min_length=1, description="The canonical copy, from the root.")]
    template: Annotated[str | None, Meta(description="The public copy, from the root.")] = None
    artifact: Annotated[
        str | None, Meta(description="The copy inside the artifact, with or without its one top folder.")
    ] = None


class ReleaseSettings(SettingsTable, frozen=True):
    """The release gate."""

    suites: Annotated[
        tuple[str, ...], Meta(description="Modalities that a critical Release needs a Validation of.")
    ] = ("unit", "e2e", "architecture", "cqrs", "modules", "profile", "security", "negative")
    parity: Annotated[tuple[Parity, ...], Meta(description="What ships must equal its source.")] = ()
