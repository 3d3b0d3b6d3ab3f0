"""ZAIP's tables in the configuration file."""

from collections.abc import Iterable
from posixpath import normpath
from typing import Annotated, Literal, Self

from msgspec import Meta

from zaip_lint.api import SettingsTable, listed
from zaip_lint.dialects.zaip.vocabulary import Risk, normal


class AssuranceSettings(SettingsTable, frozen=True):
    """How much proof done work needs."""

    default_risk: Annotated[
        Literal["lite", "standard", "critical"], Meta(description="The risk of a Task that states none.")
    ] = "standard"
    shared_paths: Annotated[
        tuple[str, ...], Meta(description="Globs that any Task may change, whatever its write scopes.")
    ] = ("**/*.lock", "**/*-lock.*", "CHANGELOG*")

    def laxer_than(self, before: Self) -> Iterable[tuple[str, str]]:
        rising = list(Risk)
        if rising.index(Risk(self.default_risk)) < rising.index(Risk(before.default_risk)):
            yield "default-risk", f"was lowered from {before.default_risk} to {self.default_risk}"
        if wider := self.beyond(self.shared_paths, before.shared_paths):
            yield "shared-paths", f"now covers {listed(f'`{glob}`' for glob in wider)}"


class Parity(SettingsTable, frozen=True):
    """Copies of a file or folder that must be the same."""

    source: Annotated[str, Meta(min_length=1, description="The canonical copy, from the root.")]
    template: Annotated[str | None, Meta(description="The public copy, from the root.")] = None
    artifact: Annotated[
        str | None, Meta(description="The copy inside the artifact, with or without its one top folder.")
    ] = None

    def comparisons(self) -> list[tuple[str, str, str]]:
        """The source with each of its copies, however the paths are spelled."""
        copies = {"template": self.template, "artifact": self.artifact}
        return [(normpath(self.source), name, normpath(path)) for name, path in copies.items() if path]


class ReleaseSettings(SettingsTable, frozen=True):
    """The release gate."""

    suites: Annotated[
        tuple[str, ...], Meta(description="Modalities that a critical Release needs a Validation of.")
    ] = ("unit", "e2e", "architecture", "cqrs", "modules", "profile", "security", "negative")
    parity: Annotated[tuple[Parity, ...], Meta(description="What ships must equal its source.")] = ()

    def laxer_than(self, before: Self) -> Iterable[tuple[str, str]]:
        suites = set(map(normal, self.suites))
        if dropped := [suite for suite in before.suites if normal(suite) not in suites]:
            yield "suites", f"no longer has {listed(dropped)}"
        kept = {comparison for entry in self.parity for comparison in entry.comparisons()}
        lost = [c for entry in before.parity for c in entry.comparisons() if c not in kept]
        if lost:
            pairs = (f"`{source}` with the {name} `{path}`" for source, name, path in lost)
            yield "parity", f"no longer compares {listed(pairs)}"
