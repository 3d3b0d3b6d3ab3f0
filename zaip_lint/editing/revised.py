"""A project as it would be after a change, and what the change would break."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from zaip_lint.model.result import Diagnostic, Result
from zaip_lint.sources.memory import Overlay
from zaip_lint.sources.source import Source


class Revised(Overlay):
    """A source with some files written and some deleted (None)."""

    def __init__(self, under: Source, contents: Mapping[str, bytes | None]) -> None:
        super().__init__(under, {path: data for path, data in contents.items() if data is not None})
        self._gone = {path for path, data in contents.items() if data is None}

    @cached_property
    def paths(self) -> Collection[str]:
        return self._remaining(super().paths)

    def tracked(self) -> Collection[str] | None:
        tracked = super().tracked()
        return None if tracked is None else self._remaining(tracked)

    def snapshot(self) -> Mapping[str, str] | None:
        blobs = super().snapshot()
        return None if blobs is None else {path: blobs[path] for path in self._remaining(blobs)}

    def _remaining(self, paths: Collection[str]) -> Collection[str]:
        return {path: None for path in paths if path not in self._gone}.keys() if self._gone else paths


def findings_added(before: Result, after: Result, reworded: Callable[[str], str] = str) -> list[Diagnostic]:
    """`reworded` says how the change alters the message of a finding that merely stays."""
    old = Counter((finding.rule, reworded(finding.message)) for finding in before.findings)
    added = []
    for finding in after.findings:
        old[finding.rule, finding.message] -= 1
        if old[finding.rule, finding.message] < 0:
            added.append(finding)
    return added
