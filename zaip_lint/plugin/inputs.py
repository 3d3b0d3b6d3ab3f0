from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zaip_lint.inputs.artifact import Artifact
    from zaip_lint.inputs.coverage import CoverageReport


@dataclass(frozen=True)
class Inputs:
    """What the command line adds to the project's files. Build outputs always come from disk."""

    coverage: "CoverageReport | None" = None
    artifact: "Artifact | None" = None
    release: str | None = None
    accept_loosening: bool = False
    # Reads the artifact at a path from the root; None when nothing is there.
    artifact_at: "Callable[[str], Artifact | None]" = lambda path: None
