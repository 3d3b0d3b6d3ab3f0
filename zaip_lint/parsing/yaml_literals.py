"""Finds the quoted and block scalars of YAML, in which `#` starts no comment."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent, ScalarEvent, StreamEndEvent

from zaip_lint.model.limits import MAX_DEPTH
from zaip_lint.parsing.yaml_events import REJECTIONS, NextEvent, YamlSource, content_start

_HEADER = re.compile(r"[^\r\n]*")
_ONE_LINE_QUOTES = re.compile(r"""(?<!\S)#[^\r\n]*|(?<![^\s\[{,])("(?:[^"\\\r\n]|\\.)*+"|'[^'\r\n]*+')""")


def literal_ranges(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Offsets in `text`, in order. Past a syntax error, only quotes within one line are recognised."""
    source = YamlSource(text, start, end)
    ranges, reached = _scan(source, source.fast_events)
    if reached < len(source.yaml) and not source.is_large:
        ranges, reached = max((ranges, reached), _scan(source, source.pure_events), key=lambda scan: scan[1])
    ranges += [found.span() for found in _ONE_LINE_QUOTES.finditer(source.yaml, reached) if found[1]]
    for first, last in ranges:
        yield min(source.start + first, end), min(source.start + last, end)


def _scan(source: YamlSource, events: Callable[[], NextEvent]) -> tuple[list[tuple[int, int]], int]:
    ranges: list[tuple[int, int]] = []
    reached = depth = 0
    with suppress(*REJECTIONS):
        next_event = events()
        while depth <= MAX_DEPTH:
            event = next_event()
            depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
            if isinstance(event, StreamEndEvent):
                return ranges, len(source.yaml)
            if isinstance(event, ScalarEvent) and event.style:
                first, reached = content_start(source.yaml, event), event.end_mark.index
                # A comment may follow the `|` or `>`.
                header = _HEADER.match(source.yaml, first) if event.style in "|>" else None
                ranges.append((header.end() if header else first, reached))
    return ranges, reached
