"""The keys and words that a JSON Schema suggests for a field."""

from collections.abc import Iterator
from typing import Any

from zaip_lint.model.anchor import Keys

Document = dict[str, Any]


def words_at(schema: Document, keys: Keys) -> list[str]:
    """A list's words do for its items, and for one item written alone."""
    while keys and isinstance(keys[-1], int):
        keys = keys[:-1]
    parts = [*_at(schema, keys), *_at(schema, (*keys, 0))]
    values = [value for part in parts for value in (*part.get("examples", ()), *part.get("enum", ()))]
    values += [part["const"] for part in parts if "const" in part]
    flat = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return list(dict.fromkeys(str(item) for item in flat if type(item) in (str, int)))


def keys_at(schema: Document, keys: Keys) -> dict[str, str]:
    """A mapping's keys, each with its description."""
    return {
        key: described.get("description", "") if isinstance(described, dict) else ""
        for part in _at(schema, keys)
        for key, described in part.get("properties", {}).items()
    }


def _at(schema: Document, keys: Keys) -> list[Document]:
    parts = list(_with_references(schema, schema))
    for key in keys:
        below = (p.get("items") if isinstance(key, int) else p.get("properties", {}).get(key) for p in parts)
        parts = [part for found in below for part in _with_references(schema, found)]
    return parts


def _with_references(schema: Document, part: object) -> Iterator[Document]:
    if isinstance(part, dict):
        yield part
        name = part.get("$ref", "").removeprefix("#/$defs/")
        yield from _with_references(schema, schema.get("$defs", {}).get(name))
