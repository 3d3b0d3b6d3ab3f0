"""Finds files that hold requirements or tasks, but have a name or a place that their format does not read."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO

from zaip_lint.api import Fact, Project, UnreadableError
from zaip_lint.dialects.checklists.folders import name_of

_SAMPLE_BYTES = 256 * 1024
_LEAST_TASKS = 3
_SPEC_NAME = r"(?:^|[\W_])(?:requirements?|tasks?|spec)(?:[\W_]|$)"
# Reports and companion documents stand beside a spec, and quote it.
_REPORT_NAME = (
    r"summary|report|complet|status|progress|review|verif|valid|analy|audit|result|checklist|guide|readme"
    r"|template|trace|notes|research|data-model|quickstart|debug|troubleshoot|task[\W_]?\d"
)
# A line feed is far quicker to look for than `^`.
_FENCED = r"(?s)\n[ \t]*+(```|~~~).*?(?:\n[ \t]*+\1|\Z)"
_TASK = r"\n[ \t]*+[-*+] \[.?\]\*? ++\**+(?:T\d{3}|\d++\.)"
_ANY_TASK = r"\n[ \t]*+[-*+] \[.?\]"
_REQUIREMENT = r"(?i)\n(?:#{2,4} ++Requirement(?: \d|:)|[ \t]*+[-*+] \*\*FR-\d++\*\*)"
_CRITERIA = r"(?i)\bSHALL\b|\bMUST\b|Acceptance Criteria|Scenario:"


def lookalikes(project: Project, candidates: Iterable[str]) -> Iterator[str]:
    """Those of these paths that are Markdown, that no format read, and that look like a spec."""
    readings = project.loaded.readings.values()
    for path in candidates:
        name = name_of(path)
        if not name.endswith((".md", ".markdown", ".mdx")) or re.search(_REPORT_NAME, name):
            continue
        if any(path in read for read in readings):
            continue
        with suppress(UnreadableError):
            defines, has_boxes = project.fact(_CONTENT, path)
            if defines or (has_boxes and re.search(_SPEC_NAME, name) and "/checklists/" not in path):
                yield path


def _content(stream: BinaryIO) -> tuple[bool, bool]:
    """Whether it defines requirements or numbered tasks, and whether it has any checkbox."""
    text = "\n".join(stream.read(_SAMPLE_BYTES).decode("utf-8-sig", "replace").splitlines())
    text = re.sub(_FENCED, "\n", "\n" + text)
    has_requirements = bool(re.search(_REQUIREMENT, text) and re.search(_CRITERIA, text))
    return has_requirements or len(re.findall(_TASK, text)) >= _LEAST_TASKS, bool(re.search(_ANY_TASK, text))


_CONTENT = Fact("spec-like", tuple[bool, bool], _content)


def in_kiro_specs(project: Project) -> Iterator[str]:
    return lookalikes(project, (path for path in project.paths if ".kiro/specs/" in path))


def beside_features(project: Project) -> Iterator[str]:
    """In the `specs/` folders from which Spec Kit features were read."""
    homes = tuple(
        {path[: path.rfind("specs/")] + "specs/" for path in project.loaded.readings.get("speckit", ())}
    )
    if homes:
        yield from lookalikes(project, (path for path in project.paths if path.startswith(homes)))
