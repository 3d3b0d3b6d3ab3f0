"""Learns what a place in a file accepts by asking its dialect: put an ID there, and see if it is a link."""

import json
from collections.abc import Callable, Iterable, Sequence
from posixpath import basename, splitext

from zaip_lint.engine.reader import read_file
from zaip_lint.lsp.cursor import Field
from zaip_lint.model.node import Node
from zaip_lint.parsing.formats import format_of
from zaip_lint.plugin.dialect import Dialect
from zaip_lint.sources.memory import MemorySource

# Gives the text of a file that has this word at the cursor.
Draft = Callable[[str], str]


def read_draft(dialect: Dialect, path: str, text: str) -> Sequence[Node]:
    reading, _ = read_file(dialect, path, MemorySource({path: text.encode("utf-8", "replace")}))
    return reading.nodes if reading else ()


def accepted(dialect: Dialect, path: str, draft: Draft, samples: Iterable[Node]) -> set[tuple[str, str]]:
    """The namespace and kind of each sample that makes a link at the cursor."""

    def links_to(sample: Node, nodes: Sequence[Node]) -> int:
        return sum(
            link.target == sample.id and link.namespace == sample.namespace and sample.kind in link.kinds
            for node in nodes
            for link in node.links
        )

    without = read_draft(dialect, path, draft(""))
    return {
        (sample.namespace, sample.kind)
        for sample in samples
        if links_to(sample, read_draft(dialect, path, draft(sample.id))) > links_to(sample, without)
    }


def draft_of_field(path: str, field: Field) -> Draft:
    """A small document that parses, whatever the state of the real one. JSON is YAML too."""
    known = {key: value for key, value in field.neighbours.items() if value}
    known.setdefault("id", splitext(basename(path))[0])

    def draft(word: str) -> str:
        value: object = word
        for key in reversed(field.keys):
            value = {key: value} if isinstance(key, str) else [value]
        document = json.dumps({**known, **value} if isinstance(value, dict) else known, ensure_ascii=False)
        return f"---\n{document}\n---\n" if format_of(path) == "markdown" else f"{document}\n"

    return draft
