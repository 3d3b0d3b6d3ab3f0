"""Builds plain values from YAML events. Every record goes through here, so it keeps no positions."""

import re
from typing import Any

from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from zaip_lint.model.limits import MAX_ALIAS_NODES, MAX_DEPTH
from zaip_lint.model.rule_name import RuleName
from zaip_lint.parsing.problems import ParseError, Problem, quoted, too_deep
from zaip_lint.parsing.yaml_events import NextEvent, YamlSource
from zaip_lint.parsing.yaml_scalars import TYPED_STARTS, plain, tagged

_UNFINISHED = object()
_ANCHOR = re.compile(r"(?:!\S*\s+)?[&*]([^\s,\[\]{}]+)")


class Misread(ValueError):
    """The C parser cut a name such as `&an:chor` short, without an error."""


def is_merge(key: Any) -> bool:
    return type(key) is ScalarEvent and key.value == "<<" and not key.style and key.ctag is None


class ValueBuilder:
    """With `wary`, looks out for what the C parser is known to misread."""

    __slots__ = ("_anchors", "_next", "_reached", "_source", "_wary", "has_duplicates")

    def __init__(self, source: YamlSource, next_event: NextEvent, wary: bool) -> None:
        self._source = source
        self._next = next_event
        self._wary = wary
        self._anchors: dict[str, tuple[Any, Any]] = {}
        self._reached = 0
        self.has_duplicates = False

    def document(self) -> Any:
        self._next()
        if type(self._next()) is not DocumentStartEvent:
            return None
        value = self._node(self._next(), 0)
        self._next()
        if type(second := self._next()) is DocumentStartEvent:
            raise self._source.invalid(
                "a second YAML document starts here, but a file holds only one",
                second.start_mark.index,
                3 if second.explicit else 1,
                "remove this `---`, or move what follows to a file of its own",
            )
        return value

    def _node(self, event: Any, depth: int) -> Any:
        """`depth` counts the collections around the node."""
        if event.anchor is None:
            return self._content(event, depth)
        if self._wary:
            written = _ANCHOR.match(self._source.yaml, event.start_mark.index)
            if not written or written[1] != event.anchor:
                raise Misread
        if type(event) is AliasEvent:
            return self._alias(event, depth)
        self._anchors[event.anchor] = (event, _UNFINISHED)
        value = self._content(event, depth)
        # A node inside this one may have taken over the name.
        if self._anchors[event.anchor][0] is event:
            self._anchors[event.anchor] = (event, value)
        return value

    def _content(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is ScalarEvent:
            text = event.value
            if event.ctag is not None:
                return tagged(text, event.tag)
            return text if event.style or text[:1] not in TYPED_STARTS else plain(text)
        if depth >= MAX_DEPTH:
            raise too_deep(self._source.span(event.start_mark.index))
        return self._mapping(depth + 1) if kind is MappingStartEvent else self._list(depth + 1)

    def _list(self, depth: int) -> list[Any]:
        items = []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._node(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        next_event, node = self._next, self._node
        mapping: dict[str, Any] = {}
        merged = None
        while (kind := type(event := next_event())) is not MappingEndEvent:
            key = event.value if kind is ScalarEvent and event.anchor is None else self._key(event, depth)
            value = node(next_event(), depth)
            if key == "<<" and is_merge(event):
                self.has_duplicates |= merged is not None
                merged = self._merged(event, value) if merged is None else merged
            elif key in mapping:
                self.has_duplicates = True
            else:
                mapping[key] = value
        return merged | mapping if merged else mapping

    def _key(self, event: Any, depth: int) -> str:
        self._node(event, depth)
        written = self._anchors[event.anchor][0] if type(event) is AliasEvent else event
        if type(written) is not ScalarEvent:
            raise self._source.invalid(
                "a key must be text, not a list or a mapping",
                event.start_mark.index,
                help="if this is text, such as a `{{placeholder}}`, put it in quotes",
            )
        return str(written.value)

    def _merged(self, key: Any, value: Any) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for mapping in reversed(value) if isinstance(value, list) else [value]:
            if not isinstance(mapping, dict):
                message = "`<<` merges a mapping or a list of mappings, and this is neither"
                raise self._source.invalid(message, key.start_mark.index, 2)
            merged |= mapping
        return merged

    def _alias(self, event: Any, depth: int) -> Any:
        name = f"*{event.anchor}"
        where = event.start_mark.index, len(name)
        if event.anchor not in self._anchors:
            message = f"the alias {quoted(name)} has no anchor before it"
            raise self._source.invalid(message, *where, help="if this is text, put it in quotes")
        value = self._anchors[event.anchor][1]
        if value is _UNFINISHED:
            raise self._source.invalid(f"the alias {quoted(name)} is inside the value that it names", *where)
        self._count(value, depth, where)
        return value

    def _count(self, value: Any, depth: int, where: tuple[int, int]) -> None:
        """Hold what an alias stands for to the limits, as if it were written out."""
        self._reached += 1
        if self._reached > MAX_ALIAS_NODES:
            message = f"aliases expand to more than the limit of {MAX_ALIAS_NODES:,} values"
            span = self._source.span(*where)
            raise ParseError(
                Problem(RuleName.LIMIT, message, span, "use fewer or smaller aliases", key="aliases")
            )
        if isinstance(value, dict | list):
            if depth >= MAX_DEPTH:
                raise too_deep(self._source.span(*where))
            for part in value.values() if isinstance(value, dict) else value:
                self._count(part, depth + 1, where)
