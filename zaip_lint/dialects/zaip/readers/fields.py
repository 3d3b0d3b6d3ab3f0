"""Takes typed values and links out of a mapping that has been validated."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from zaip_lint.api import Anchor, File, Keys, Link, PathRef, Relation, Severity, parse_sha256
from zaip_lint.dialects.zaip import kinds, layout
from zaip_lint.dialects.zaip.vocabulary import UNKNOWN_VALUE, normal, unknown_value

W = TypeVar("W", bound=StrEnum)

_URL = r"[A-Za-z][A-Za-z0-9+.-]+://|(?:mailto|urn):"
_LOCATOR = r"(?s)(.*?)(?::(\d{1,9})(?:-(\d{1,9})|:\d+)?|#.*)?"


class Fields:
    """A value that breaks the contract reads as absent here, and its field is listed as invalid."""

    def __init__(self, file: File, values: dict[str, Any], faults: list[Keys], keys: Keys = ()) -> None:
        self.file = file
        self.values = values
        self.links: list[Link] = []
        self.paths: list[PathRef] = []
        self._faults = faults
        self._keys = keys

    @classmethod
    def checked(cls, file: File, value: Any, kind: str, at: Keys = (), id_key: str = "id") -> "Fields":
        faults = file.validate(value, kinds.SCHEMAS[kind], at=at, id_key=id_key)
        if not isinstance(value, dict):
            file.whole = False
            value = {}
        return cls(file, value, faults, at)

    def node(self, kind: str, id_key: str = "id", title_key: str = "title") -> dict[str, Any]:
        """The arguments that every node takes. Ask last: links and faults gather as fields are read."""
        return {
            "kind": kind,
            "anchor": self.anchor(id_key),
            "scope": layout.scope_of(self.file.path),
            "title": self.text(title_key) or "",
            "links": tuple(self.links),
            "paths": tuple(self.paths),
            "invalid": self._invalid_fields() if self._faults else (),
        }

    def anchor(self, *keys: str | int) -> Anchor:
        return Anchor(self.file.path, self._keys + keys)

    def is_invalid(self, *keys: str | int) -> bool:
        return bool(self._faults) and self._keys + keys in self._faults

    def nested(self, name: str) -> "Fields":
        """A mapping within this one, whose links and paths are this node's."""
        value = self.values.get(name)
        nested = Fields(
            self.file, value if isinstance(value, dict) else {}, self._faults, (*self._keys, name)
        )
        nested.links, nested.paths = self.links, self.paths
        return nested

    def entries(self, name: str) -> Iterator["Fields"]:
        """The mappings in a list."""
        for keys, item in self.items(name):
            if isinstance(item, dict):
                yield Fields(self.file, item, self._faults, self._keys + keys)

    def items(self, name: str) -> list[tuple[Keys, Any]]:
        """A list's items with their key paths. One value alone is a list of one."""
        value = self.values.get(name)
        if isinstance(value, list):
            return [((name, index), item) for index, item in enumerate(value)]
        return [] if value is None or value == "" else [((name,), value)]

    def text(self, name: str) -> str | None:
        value = self.values.get(name)
        return None if value is None or (self._faults and self.is_invalid(name)) else as_text(value)

    def texts(self, name: str) -> tuple[str, ...]:
        return tuple(text for _, item in self.items(name) if (text := as_text(item)))

    def number(self, name: str) -> float | None:
        value = self.values.get(name)
        if self.text(name) is None or value is None:
            return None
        # Digits past the range of a float still mean a great many.
        return float(value) if isinstance(value, str) else float(max(-1e300, min(value, 1e300)))

    def limit(self, name: str) -> float | None:
        """A number above zero, from a field that the contract leaves free. Anything else sets no limit."""
        try:
            number = float(self.text(name) or "")
        except ValueError:
            return None
        return number if number > 0 else None

    def flag(self, name: str) -> bool | None:
        value = self.values.get(name)
        return value if isinstance(value, bool) else None

    def commit(self, name: str) -> str | None:
        return (self.text(name) or "").lower() or None

    def sha256(self, name: str) -> str | None:
        text = self.text(name)
        return text and (parse_sha256(text) or text)

    def word(self, name: str, vocabulary: Iterable[W]) -> W | None:
        value = self.values.get(name)
        if value is None or self.is_invalid(name):
            return None
        return self._known((name,), str(value), vocabulary)

    def words(self, name: str, vocabulary: Iterable[W]) -> tuple[W, ...]:
        items = [(keys, str(item)) for keys, item in self.items(name) if not self.is_invalid(*keys)]
        return tuple(word for keys, text in items if (word := self._known(keys, text, vocabulary)))

    def reject(self, keys: Keys, text: str, known: Collection[str], expected: str = "") -> None:
        """Note a word that is outside its vocabulary."""
        finding = unknown_value(self.anchor(*keys), str(keys[0]), text, known, expected=expected)
        self.file.note(UNKNOWN_VALUE, finding)
        self._faults.append(self._keys + keys)

    def link(
        self, name: str, relation: Relation, *accepted: str, mirror: str = "", field: str = ""
    ) -> str | None:
        """Link each ID of a field, and give the first."""
        if name not in self.values and not self._faults:
            return None
        first = len(self.links)
        if self._faults and self.is_invalid(name):
            self.links.append(Link(relation, None, accepted, self.anchor(name), field or name))
            return None
        for keys, item in self.items(name):
            target, revision = split_pin(item) if isinstance(item, str) else (None, None)
            if target != "":
                anchor = Anchor(self.file.path, self._keys + keys)
                link = Link(relation, target, accepted, anchor, field or name, "", revision, mirror)
                self.links.append(link)
        return self.links[first].target if len(self.links) > first else None

    def link_origin(self, name: str) -> None:
        """Link a `source` or `origin` that is an ID of work, alone or as `{type, id}`."""
        accepted = (kinds.PRD, kinds.SPEC, kinds.CHANGE, kinds.TASK)
        holder, key = (self.nested(name), "id") if isinstance(self.values.get(name), dict) else (self, name)
        if holder.id_of_kind(key) in accepted:
            holder.link(key, Relation.ORIGIN, *accepted, field=name)

    def id_of_kind(self, name: str) -> str | None:
        """The kind of ID that a free-form field holds; None when it holds a description."""
        text = self.text(name)
        return kinds.kind_of_id(text) if text and len(text.split()) == 1 else None

    def who(self, name: str) -> str | None:
        """A person's name, or an agent's ID, which is also a link."""
        text = self.text(name)
        if text and text.startswith("agent-"):
            self.links.append(
                Link(Relation.CITES, text, (kinds.AGENT,), self.anchor(name), name, required=False)
            )
        return text

    def locator(self, name: str, severity: Severity | None = None) -> PathRef | None:
        """A file that must exist; None for a URL."""
        text = self.text(name)
        match = None if text is None or re.match(_URL, text) else re.fullmatch(_LOCATOR, text)
        if match is None:
            return None
        path, first, last = match.groups()
        # A file's own name may hold a `#`.
        candidates = (clean_path(path), clean_path(match[0])) if "#" in match[0] else (clean_path(path),)
        reference = PathRef(candidates, self.anchor(name), int(last or first) if first else None, severity)
        self.paths.append(reference)
        return reference

    def _known(self, keys: Keys, text: str, vocabulary: Iterable[W]) -> W | None:
        wanted = normal(text)
        for word in vocabulary:
            if normal(word) == wanted:
                return word
        self.reject(keys, text, [word.value for word in vocabulary])
        return None

    def _invalid_fields(self) -> tuple[str, ...]:
        depth = len(self._keys)
        below = [keys for keys in self._faults if len(keys) > depth and keys[:depth] == self._keys]
        return tuple(dict.fromkeys(str(keys[depth]) for keys in below))


def as_text(value: object) -> str | None:
    """A scalar as it was typed; None for anything else, and for a blank."""
    if isinstance(value, str):
        return value.strip() or None
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else None


def split_pin(reference: str) -> tuple[str, str | None]:
    reference = reference.strip()
    id, _, revision = reference.rpartition("@")
    return (id, revision) if id and revision[:1].isdigit() else (reference, None)


def clean_path(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


def normal_words(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(normal, words))
