"""Which files are the Lab's: all that can be told without parsing."""

import re
from collections.abc import Iterator
from posixpath import basename

from zaip_lint.api import File, Gap, Listing, Role
from zaip_lint.dialects.agentlab.records import TASK

MARKER = "---agentlab"
_YAML = (".yaml", ".yml")
_FIRST_LINE_BYTES = 1024


def claim(listing: Listing) -> Iterator[str]:
    for path in listing.paths:
        lower = path.lower()
        if ("directive" in lower or "agentlab" in lower) and lower.endswith((".md", ".txt")):
            yield path
        if "plan" in lower and lower.endswith(_YAML) and basename(lower).startswith("plan"):
            yield path


def is_directive(file: File) -> bool:
    return bool(re.match(rf"[^\S\r\n]*{MARKER}", file.sample(_FIRST_LINE_BYTES)))


def is_main_plan(path: str) -> bool:
    return f"/{path}".endswith("/dev/plan.yaml")


def may_be_plan(file: File) -> bool:
    name = basename(file.path).lower()
    if not name.endswith(_YAML) or name.startswith("agentlab-run"):
        return False
    if is_main_plan(file.path):
        return True
    text = file.sample()
    return all(word in text for word in ("schema_version", "tasks", "objective", "argv"))


def gaps(path: str) -> Iterator[Gap]:
    if path.lower().endswith(_YAML):
        yield Gap(path, path, TASK, Role.TASK)
