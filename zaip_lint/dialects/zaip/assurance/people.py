"""Whether a name stands for anyone, and whether two names stand for the same person."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from zaip_lint.api import ParseError, Project, UnreadableError

_MAILMAP = ".mailmap"
# `NAME` is the blank in the commands that `done` prints.
_BLANKS = "n/a|none|nobody|unknown|unassigned|pending|xxx+|name|me|myself|self"
_NO_ONE = rf"(?i)\W*+(?:(?:todo|tbd|tbc|fixme)\b.*|{_BLANKS})?\W*"
_ADDRESS = r"<([^<>]*+)>"


@lru_cache(maxsize=1024)
def is_placeholder(name: str) -> bool:
    return re.fullmatch(_NO_ONE, name) is not None


def same_person(project: Project, a: str, b: str) -> bool:
    """By name or address, or by what the root's `.mailmap` says of them."""
    spellings = project.shared(_spellings)
    return not spellings(a).isdisjoint(spellings(b))


def _spellings(project: Project) -> Callable[[str], set[str]]:
    """What each name stands for. It is kept, since a few people do most of the work."""
    aliases = _aliases(project)
    return cache(lambda name: {aliases.get(part, part) for part in _parts(name)} - {""})


def _parts(text: str) -> list[str]:
    """Names and addresses in turn, from `Name <address> Name <address>`. Any may be empty."""
    return [" ".join(part.casefold().split()) for part in re.split(_ADDRESS, text)]


def _aliases(project: Project) -> dict[str, str]:
    """One spelling for all the names and addresses of each person."""
    if _MAILMAP not in project.paths:
        return {}
    try:
        lines = project.file(_MAILMAP).text.splitlines()
    except (ParseError, UnreadableError):
        return {}
    people: dict[str, set[str]] = {}
    for line in lines:
        parts = _parts(line)
        if line.lstrip().startswith("#") or len(parts) < 3:
            continue
        # What follows the last address is a comment.
        parts.pop()
        if len(parts) > 2 and parts[2]:
            # An address that is mapped together with a name may be shared by several people.
            del parts[3:]
        person = {alias for part in parts if part for alias in people.get(part, [part])}
        people.update(dict.fromkeys(person, person))
    return {alias: min(person) for alias, person in people.items()}
