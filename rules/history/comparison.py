"""What the history rules share: which records a change touches, and what each was before."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from zaip_lint.api import Anchor, Gap, Node, Place, Project, Trait

N = TypeVar("N", bound=Node)

HISTORY = Trait.ALWAYS_NEW | Trait.UNSUPPRESSIBLE | Trait.JUDGES_RETIRED
OR_ACCEPT = "or have a maintainer agree to it (--accept-loosening)"
RESTORE = f"restore it, {OR_ACCEPT}"
UNDO = f"undo it, {OR_ACCEPT}"


def compared(project: Project) -> "Comparison":
    return project.shared(Comparison)


def name_of(old: Node, new: Node) -> str:
    return new.id if new.id == old.id else f"{new.id} (in place of {old.id})"


class Comparison:
    """The hook runs on every commit, so the base's records are read only once `touched` has something."""

    def __init__(self, project: Project) -> None:
        assert project.base, "a history rule needs a base"
        self.project, self.base = project, project.base
        self.touched = project.touched

    def pairs(self, kind: type[N]) -> Iterator[tuple[N, N | None]]:
        """The base's nodes in touched files, each with what it is now, or None when it is gone."""
        for old, new in self._pairs:
            if isinstance(old, kind):
                yield old, new if isinstance(new, type(old)) else None

    def arrivals(self, kind: type[N]) -> Iterator[tuple[N | None, N]]:
        """Today's nodes in touched files, each with what it was, or None when it is new."""
        for new in self._arrived:
            if isinstance(new, kind):
                old = self.project.counterparts.then(new)
                yield old if isinstance(old, type(new)) else None, new

    def unreadable(self, old: Node) -> Gap | None:
        """The file that may still define a node that seems gone, but cannot be read."""
        gaps = self._gaps
        return gaps.get((old.scope, old.id)) or gaps.get((old.path, old.kind))

    def last_place(self, old: Node) -> Place:
        """Where to report a node that is gone: its positions were in another text."""
        return old.on(Anchor(old.path))

    def fate(self, old: Node) -> str:
        return "is no longer in this file" if old.path in self.project.paths else "was deleted"

    def renamed(self, text: str) -> str:
        """A text with today's IDs. Apply it to both sides: a mention may have been left as it was."""
        return self.project.counterparts.follow(text)

    @cached_property
    def _arrived(self) -> list[Node]:
        touched = self.touched
        return [new for new in self.project.graph.nodes if new.anchor.path in touched] if touched else []

    @cached_property
    def _pairs(self) -> list[tuple[Node, Node | None]]:
        touched = self.touched
        if not touched:
            return []
        counterparts = self.project.counterparts
        arrived = set(map(counterparts.then, self._arrived))
        olds = [old for old in self.base.graph.nodes if old.anchor.path in touched or old in arrived]
        return [(old, counterparts.now(old)) for old in olds]

    @cached_property
    def _gaps(self) -> Mapping[tuple[str, str], Gap]:
        gaps = self.project.graph.gaps
        return {(g.scope, g.id): g for g in gaps if g.id} | {(g.path, g.kind): g for g in gaps}
