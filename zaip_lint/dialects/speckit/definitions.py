"""Tells a second definition of an ID from a line that only restates one."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from zaip_lint.api import Node
from zaip_lint.dialects.speckit.ids import Key, key_of


class Definition(Struct, frozen=True):
    node: Node
    # Whether it is written as Spec Kit's templates write it.
    is_usual: bool
    # Whether it defines its ID only if nothing else does, as a heading or a struck-through item.
    gives_way: bool
    parts: tuple[Node, ...] = ()


def settled(definitions: Sequence[Definition]) -> Iterator[Node]:
    """The nodes. A duplicate takes the first one's spelling, so that padding does not hide it."""
    firmly = {key_of(definition.node.id) for definition in definitions if not definition.gives_way}
    spellings: dict[Key, str] = {}
    for definition in definitions:
        node, key = definition.node, key_of(definition.node.id)
        if definition.gives_way and (key in firmly or key in spellings):
            continue
        if key in spellings:
            yield replace(node, id=spellings[key])
        else:
            spellings[key] = node.id
            yield node
            yield from definition.parts
