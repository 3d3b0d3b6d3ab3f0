"""Recognises a project Rule in another file."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from zaip_lint.api import ParseError, Project, find_frontmatter
from zaip_lint.dialects.zaip.ownership import ownership
from zaip_lint.dialects.zaip.records import RuleFile

# A shorter body could stand in any text by chance, so only a file that holds nothing else is a copy of it.
_SHORTEST_EMBEDDED_BODY = 24
_ID_LINE = r"""(?m)^["']?id["']?[ \t]*:[ \t]*["']?(.*?)["']?(?:[ \t]+#.*)?[ \t\r]*$"""


class Leak(Struct, frozen=True):
    rule: RuleFile
    # What was recognised: "path", "ID" or "whole text".
    sign: str


class ProjectRules:
    def __init__(self, project: Project) -> None:
        owned = ownership(project)
        # An ID that the framework has too is `ownership/shadowed-rule`, and says nothing of who has whose.
        shared = {rule.id for rule in owned.framework}
        self._by_id = {rule.id: rule for rule in owned.project if rule.has_own_id and rule.id not in shared}
        self._by_path = {rule.path.removeprefix(".agents"): rule for rule in owned.project}
        rules = {rule.path: rule for rule in owned.project}
        texts = read_texts(project, rules)
        self._bodies = [(body, rules[path]) for path, text in texts if (body := _split(text or "")[1])]

    def leaks(self, path: str, text: str | None) -> list[Leak]:
        """The project Rules that a file has, each by its plainest sign. A mention is none."""
        signs: dict[RuleFile, str] = {}
        for rule, sign in self._signs(f"/{path}", text or ""):
            signs.setdefault(rule, sign)
        return [Leak(rule, sign) for rule, sign in signs.items()]

    def _signs(self, path: str, text: str) -> Iterator[tuple[RuleFile, str]]:
        if rule := self._by_path.get(path[path.rfind("/rules/project/") :]):
            yield rule, "path"
        id, body = _split(text)
        if id in self._by_id:
            yield self._by_id[id], "ID"
        for own, rule in self._bodies:
            if own == body or (len(own) >= _SHORTEST_EMBEDDED_BODY and own in body):
                yield rule, "whole text"


def read_texts(project: Project, paths: Iterable[str]) -> Iterator[tuple[str, str | None]]:
    """Each file's text: empty for a binary file, and None for one that cannot be read."""
    for path, data in project.source.read_many(paths):
        if isinstance(data, bytes):
            yield path, "" if b"\0" in data else data.decode("utf-8-sig", "replace")
        else:
            yield path, None


def _split(text: str) -> tuple[str, str]:
    """The frontmatter's ID, and the body with its spacing and wrapping evened out."""
    try:
        frontmatter = find_frontmatter(text)
    except ParseError:
        frontmatter = None
    if frontmatter is None:
        return "", " ".join(text.split())
    # By line, since a template's frontmatter may hold placeholders that are no YAML.
    id = re.search(_ID_LINE, text[frontmatter.start : frontmatter.end])
    return id[1] if id else "", " ".join(text[frontmatter.body :].split())
