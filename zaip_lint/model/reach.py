"""Whether one list of path patterns reaches further than another, whatever files there are."""

import re
from collections.abc import Iterator, Sequence

from zaip_lint.model.globs import Globs

# No pattern spells this character, so only a wildcard matches it.
_ANY = "\x01"


def reaching_beyond(patterns: Sequence[str], others: Sequence[str]) -> list[str]:
    """The patterns, of either list, that account for a path which `patterns` match and `others` do not."""
    if patterns == others:
        return []
    ours, theirs = Globs(patterns), Globs(others)
    suspects = [*patterns, *(pattern for pattern in others if pattern.startswith("!"))]
    return [
        pattern.removeprefix("!")
        for pattern in dict.fromkeys(suspects)
        # A few paths cannot stand for a set of characters.
        if ("[" in pattern and (pattern in patterns) != (pattern in others))
        or any(ours.match(path) and not theirs.match(path) for path in _typical_paths(pattern))
    ]


def _typical_paths(pattern: str) -> Iterator[str]:
    pattern = re.sub(r"\\(.)", r"\1", pattern.removeprefix("!").strip())
    if "/" not in pattern.rstrip("/"):
        pattern = f"**/{pattern}"
    pattern = pattern.removeprefix("./").lstrip("/").replace("?", _ANY)
    for folders, name in (("", _ANY), (f"{_ANY}/" * 9, _ANY * 99)):
        path = pattern.replace("**/", folders).replace("**", folders + name).replace("*", name)
        yield path + name if path.endswith("/") else path
