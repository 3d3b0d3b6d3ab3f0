"""Spec Kit's table in the configuration file."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta

from zaip_lint.api import SettingsTable


class SpecKitSettings(SettingsTable, frozen=True):
    """GitHub Spec Kit features."""

    fr_coverage: Annotated[
        bool, Meta(description="Whether every FR and NFR must be cited by a task, as every story must.")
    ] = False

    def laxer_than(self, before: Self) -> Iterable[tuple[str, str]]:
        if before.fr_coverage and not self.fr_coverage:
            yield "fr-coverage", "was turned off"
