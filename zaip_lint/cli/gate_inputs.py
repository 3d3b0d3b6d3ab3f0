"""The build outputs that gates judge. They are read from disk, whatever the source."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from zaip_lint.engine.workspace import Workspace
from zaip_lint.inputs.errors import ArtifactLimitError
from zaip_lint.model.errors import LintError
from zaip_lint.plugin.inputs import Inputs

if TYPE_CHECKING:
    from zaip_lint.inputs.artifact import Artifact
    from zaip_lint.inputs.coverage import CoverageReport

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(path_type=Path)


def gate_options(command: F) -> F:
    for option in (
        click.option("--release", metavar="ID", help="Run the full release gate on this Release."),
        click.option("--artifact", type=FILE, metavar="FILE", help="The archive or folder that ships."),
        click.option("--coverage", type=FILE, metavar="FILE", help="A coverage report to hold to the gate."),
    ):
        command = option(command)
    return command


def read_inputs(
    workspace: Workspace,
    coverage: Path | None,
    artifact: Path | None,
    release: str | None,
    accept_loosening: bool = False,
) -> Inputs:
    @cache
    def artifact_at(relative: str) -> "Artifact | ArtifactLimitError | None":
        # A record must not make us read outside the project.
        path = (workspace.root / relative).resolve()
        inside = path.is_relative_to(workspace.root.resolve())
        return _artifact(path, relative) if inside and path.exists() else None

    return Inputs(
        coverage=read_coverage_file(workspace, coverage) if coverage else None,
        artifact=_artifact(*named_input(workspace, artifact, "artifact")) if artifact else None,
        release=release,
        accept_loosening=accept_loosening,
        artifact_at=artifact_at,
    )


def named_input(workspace: Workspace, path: Path, what: str) -> tuple[Path, str]:
    """A path from the current folder, else from the root; and its name in findings."""
    for candidate in (path, workspace.root / path):
        if candidate.exists():
            return candidate, workspace.relative(candidate) or candidate.name
    raise LintError(f"the {what} {path} does not exist")


def read_coverage_file(workspace: Workspace, path: Path) -> "CoverageReport":
    from zaip_lint.inputs.coverage import read_coverage

    path, name = named_input(workspace, path, "coverage report")
    if not path.is_file():
        raise LintError(f"the coverage report {path} is not a regular file")
    return read_coverage(path.read_bytes(), name)


def _artifact(path: Path, name: str) -> "Artifact | ArtifactLimitError":
    from zaip_lint.inputs.artifact import read_artifact

    try:
        return read_artifact(path, name)
    except ArtifactLimitError as refusal:
        return refusal
