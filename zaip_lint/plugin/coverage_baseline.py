"""The coverage that a project has committed itself to."""

import posixpath
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO

from msgspec import Struct

from zaip_lint.inputs.coverage_counts import METRICS, Count
from zaip_lint.model.anchor import Anchor, Keys, Span
from zaip_lint.model.limits import MAX_FILE_BYTES
from zaip_lint.parsing.problems import ParseError
from zaip_lint.plugin.project import Fact, Project
from zaip_lint.plugin.schema import Schema
from zaip_lint.sources.source import TooLargeError, UnreadableError

SCHEMA = Schema("zaip_lint.schemas", "coverage-baseline")


class Baseline(Struct, frozen=True):
    """A damaged baseline has no counts; `error` says what is wrong, and `error_at` where."""

    path: str
    counts: Mapping[str, Count]
    error: str = ""
    error_at: Span | None = None

    def at(self, metric: str) -> Anchor:
        return Anchor(self.path, ("metrics", metric), on_key=True)

    @property
    def complaint(self) -> str:
        line = f":{self.error_at.line}" if self.error_at else ""
        return f"the coverage baseline {self.path}{line} is damaged: {self.error}"


def baseline_path(project: Project) -> str:
    return posixpath.normpath(project.settings.coverage.baseline.replace("\\", "/"))


def baseline_of(project: Project) -> Baseline | None:
    """The baseline that this project's own settings name; None when it has no such file. Never raises."""
    path = baseline_path(project)
    if path not in project.paths:
        return None
    try:
        return Baseline(path, *project.fact(_CONTENT, path))
    except UnreadableError as error:
        return Baseline(path, {}, f"it {error}")


def _content(stream: BinaryIO) -> tuple[dict[str, Count], str, Span | None]:
    from zaip_lint.parsing.json import parse_json
    from zaip_lint.parsing.secrets import redact
    from zaip_lint.parsing.text import decode

    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(f"is over the limit of {MAX_FILE_BYTES >> 20} MiB a file")
    try:
        document = parse_json(redact(decode(data)))
    except ParseError as error:
        return {}, error.problem.message, error.problem.span
    for problem in document.problems:
        return {}, problem.message, problem.span
    for keys, message in _faults(document.value):
        return {}, message, document.span(keys)
    metrics = document.value["metrics"]
    return (
        {m: Count(int(metrics[m]["covered"]), int(metrics[m]["total"])) for m in METRICS if m in metrics},
        "",
        None,
    )


def _faults(value: Any) -> Iterator[tuple[Keys, str]]:
    """Only the first may be asked for: later checks rely on the earlier ones."""
    for fault in SCHEMA.contract.faults(value):
        yield fault.keys, fault.message
    for metric, count in value["metrics"].items():
        if count["covered"] > count["total"]:
            message = f"`{metric}` counts {count['covered']} covered out of {count['total']}"
            yield ("metrics", metric, "covered"), message


_CONTENT = Fact("coverage-baseline", tuple[dict[str, Count], str, Span | None], _content)
