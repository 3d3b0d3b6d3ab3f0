"""Linked items in the formats of StrictDoc and Doorstop: the first fifth are parents of the rest."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from benchmarks.synthetic.prose import Prose

_ITEMS_A_DOCUMENT = 50


class Item(NamedTuple):
    id: str
    number: int
    title: str
    text: str
    parent: str


def linked_items(size: int, seed: int) -> list[Item]:
    prose, parents = Prose(Random(seed)), size // 5
    places = [("REQ", index, "") for index in range(parents)]
    places += [("TASK", index, f"REQ-{index % parents + 1:06}") for index in range(size - parents)]
    return [
        Item(f"{prefix}-{index + 1:06}", index + 1, prose.title(), prose.paragraph(), parent)
        for prefix, index, parent in places
    ]


def strictdoc_files(items: list[Item]) -> dict[str, str]:
    files = {}
    for start in range(0, len(items), _ITEMS_A_DOCUMENT):
        blocks = [
            f"[DOCUMENT]\nTITLE: Part {start}\n",
            *_sdoc_blocks(items[start : start + _ITEMS_A_DOCUMENT]),
        ]
        files[f"docs/part-{start:06}.sdoc"] = "\n".join(blocks)
    return files


def _sdoc_blocks(items: list[Item]) -> Iterator[str]:
    for item in items:
        relations = f"RELATIONS:\n- TYPE: Parent\n  VALUE: {item.parent}\n" if item.parent else ""
        statement = f"STATEMENT: >>>\n{item.text}\n<<<\n"
        yield f"[REQUIREMENT]\nUID: {item.id}\nTITLE: {item.title}\n{statement}{relations}"


def doorstop_files(items: list[Item]) -> dict[str, str]:
    files = {
        "req/.doorstop.yml": "settings:\n  digits: 6\n  prefix: REQ\n  sep: '-'\n",
        "task/.doorstop.yml": "settings:\n  digits: 6\n  parent: REQ\n  prefix: TASK\n  sep: '-'\n",
    }
    for item in items:
        links = f"\n- {item.parent}: null" if item.parent else " []"
        text = item.text.replace("\n", "\n  ")
        files[f"{'task' if item.parent else 'req'}/{item.id}.yml"] = (
            f"active: true\nderived: false\nheader: {item.title}\nlevel: '1.{item.number}'\nlinks:{links}\n"
            f"normative: true\nref: ''\nreviewed: null\ntext: |\n  {text}\n"
        )
    return files
