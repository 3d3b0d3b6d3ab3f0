"""Edits that mend a finding, said in terms of anchors so that rules hold no position code."""

from msgspec import Struct

from zaip_lint.model.anchor import Anchor


class Replace(Struct, frozen=True, array_like=True, tag=True):
    """Put `text` in place of the anchor's span."""

    anchor: Anchor
    text: str


class Append(Struct, frozen=True, array_like=True, tag=True):
    """Add `item` to the list of IDs at the anchor's key path."""

    anchor: Anchor
    item: str


class Move(Struct, frozen=True, array_like=True, tag=True):
    """Move a file."""

    path: str
    destination: str


Edit = Replace | Append | Move


class Fix(Struct, frozen=True, array_like=True):
    """`--fix` applies a safe fix; one that is a guess is only offered in editors."""

    title: str
    edits: tuple[Edit, ...]
    safe: bool = True
