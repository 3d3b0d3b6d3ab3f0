"""The files of a project while they are being generated, and the way that records are written."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any

from benchmarks.synthetic.prose import Prose

Fields = dict[str, Any]


class Variant(StrEnum):
    # Every kind, in Markdown, YAML and JSONL.
    MIXED = "mixed"
    # Only what the published schema knows, so no proof and no done work, all as short YAML files.
    YAML = "yaml"
    # As `mixed`, with one reference to nothing in every record.
    DANGLING = "dangling"


# Where each kind takes a dangling reference without losing its proof or its parent.
_DANGLING_LISTS = {
    "prd": ("requirement_ids", "REQ-CART-9{:05}"),
    "spec": ("requirement_ids", "REQ-CART-9{:05}"),
    "task": ("depends_on", "TASK-9{:05}"),
    "change": ("task_ids", "TASK-9{:05}"),
    "validation": ("acceptance_ids", "AC-CART-9{:05}-01"),
    "release": ("change_ids", "CHG-9{:05}"),
    "lesson": ("promotes", "REQ-CART-9{:05}"),
}
_DANGLING_VALUES = {
    "execution": ("squad_id", "squad-9{:05}"),
    "decision": ("supersedes", "DEC-AI-9{:05}"),
    "run": ("parent_run_id", "RUN-9{:05}"),
    "evidence": ("run_id", "RUN-9{:05}"),
}
_PLAIN = re.compile(r"[\w.][\w ./-]*")


@dataclass
class Batch:
    """Files that refer only to each other and to the framework's, so they can be kept or dropped together."""

    files: dict[str, str] = field(default_factory=dict)
    records: list[str] = field(default_factory=list)


class Draft:
    def __init__(self, seed: int, variant: Variant) -> None:
        self.variant = variant
        self.random = Random(seed)
        self.prose = Prose(self.random)
        self.batch = Batch()
        self.month = "2024-01"
        self._numbers: Counter[str] = Counter()

    def number(self, series: str) -> int:
        self._numbers[series] += 1
        return self._numbers[series]

    def next_id(self, prefix: str) -> str:
        return f"{prefix}-{self.number(prefix):04}"

    def digest(self, digits: int) -> str:
        return f"{self.random.getrandbits(4 * digits):0{digits}x}"

    def file(self, kind: str, name: str, text: str) -> str:
        path = f".agents/records/{kind}/{self.month.replace('-', '/')}/{name}"
        self.batch.files[path] = text
        return path

    def record(self, kind: str, fields: Fields, body: str = "", events: list[Fields] | None = None) -> None:
        """Write Markdown if there is a body, JSONL if there are events, else YAML."""
        fields = {"schema_version": 2, **fields}
        if self.variant is Variant.DANGLING:
            fields |= self._dangling(kind, fields)
        if self.variant is Variant.YAML or not (body or events):
            suffix, text = "yaml", as_yaml(fields)
        elif events:
            suffix, text = "jsonl", "".join(json.dumps(line) + "\n" for line in [fields, *events])
        else:
            suffix, text = "md", as_markdown(fields, body)
        self.batch.records.append(self.file(kind, f"{fields.get('id') or fields['run_id']}.{suffix}", text))

    def _dangling(self, kind: str, fields: Fields) -> Fields:
        key, pattern = _DANGLING_LISTS.get(kind) or _DANGLING_VALUES[kind]
        target = pattern.format(self.number("dangling"))
        return {key: [*fields.get(key, []), target] if kind in _DANGLING_LISTS else target}


def as_markdown(fields: Fields, body: str) -> str:
    return f"---\n{as_yaml(fields)}---\n\n{body}"


def as_yaml(fields: Fields, indent: str = "") -> str:
    """The mix of block and flow style that people type; a YAML library would take minutes at the top size."""
    lines = []
    for key, value in fields.items():
        if value and isinstance(value, dict):
            lines.append(f"{indent}{key}:\n{as_yaml(value, indent + '  ')}")
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            lines += [f"{indent}{key}:\n", *(f"{indent}  - {_flow(item)}\n" for item in value)]
        else:
            lines.append(f"{indent}{key}: {_flow(value)}\n")
    return "".join(lines)


def _flow(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if value and isinstance(value, dict):
        return f"{{ {', '.join(f'{key}: {_flow(item)}' for key, item in value.items())} }}"
    return value if isinstance(value, str) and _PLAIN.fullmatch(value) else json.dumps(value)
