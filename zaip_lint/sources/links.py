"""Symbolic links, followed within a listing and never on the disk, so that every source treats them alike."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path, PurePath

from zaip_lint.sources.listing import printable
from zaip_lint.sources.source import Source, UnreadableError

MAX_HOPS = 40
MAX_LINKED_PATHS = 200_000

_LOOPS = "is a symbolic link that loops"
_LEAVES = "is a symbolic link that leaves the root"
_DANGLES = "is a symbolic link to something that is missing or that git ignores"
_TOO_MANY = f"is a symbolic link past the limit of {MAX_LINKED_PATHS:,} linked paths"


class LinkedSource(Source):
    """A source made from stored files and links. A path's *stored* name is the one to read it by."""

    def __init__(self, root: Path, files: Iterable[str], links: Mapping[str, str]) -> None:
        stored = {path: path for path in sorted(files)}
        follower = _Follower(root, stored, links)
        for link in sorted(links):
            follower.follow(link, link, ())
        if links or not all(map(str.isascii, stored)):
            every = {**stored, **follower.found, **{path: path for path in follower.unfollowed}}
            stored = dict(sorted((printable(path), name) for path, name in every.items()))
        self._stored = stored
        self._unfollowed = {printable(path): why for path, why in follower.unfollowed.items()}

    @property
    def paths(self) -> Collection[str]:
        return self._stored.keys()

    @property
    def unfollowed(self) -> Mapping[str, str]:
        return self._unfollowed

    def real_path(self, path: str) -> str:
        return printable(self._stored.get(path, path))

    def _stored_name(self, path: str) -> str:
        if path in self._unfollowed:
            raise UnreadableError(self._unfollowed[path])
        if path not in self._stored:
            raise UnreadableError("does not exist")
        return self._stored[path]


class _Follower:
    def __init__(self, root: Path, files: Collection[str], links: Mapping[str, str]) -> None:
        self.found: dict[str, str] = {}
        self.unfollowed: dict[str, str] = {}
        self._root = list(root.parts)
        self._files = files
        self._links = links
        self._names = sorted([*files, *links]) if links else []
        self._room = MAX_LINKED_PATHS

    def follow(self, shown: str, link: str, chain: tuple[str, ...]) -> None:
        """List what `link` leads to under the path `shown`, having come through the links in `chain`."""
        try:
            target = self._resolve(link)
            if target in self._files:
                self.found[shown] = target
            else:
                self._follow_folder(shown, target and f"{target}/", (*chain, link))
        except UnreadableError as error:
            self.unfollowed[shown] = str(error)

    def _follow_folder(self, shown: str, folder: str, chain: tuple[str, ...]) -> None:
        if len(chain) > MAX_HOPS or any(link.startswith(folder) for link in chain):
            raise UnreadableError(_LOOPS)
        # "0" is the character after "/".
        start, end = bisect_left(self._names, folder), bisect_left(self._names, f"{folder[:-1]}0")
        if start == end:
            raise UnreadableError(_DANGLES)
        if end - start > self._room:
            raise UnreadableError(_TOO_MANY)
        self._room -= end - start
        for name in self._names[start:end]:
            inner = f"{shown}/{name[len(folder) :]}"
            if name in self._links:
                self.follow(inner, name, chain)
            else:
                self.found[inner] = name

    def _resolve(self, link: str) -> str:
        """Where a link leads, a step at a time as the system does it: `..` after a link leaves its target."""
        place, steps, hops = list(self._root), link.split("/")[::-1], 0
        while steps:
            step = steps.pop()
            if step == "..":
                place = place[:-1] or place
            elif PurePath(step).anchor:
                place = [step]
            else:
                place.append(step)
            if (here := self._within_root(place)) and here in self._links:
                hops += 1
                if hops > MAX_HOPS:
                    raise UnreadableError(_LOOPS)
                place.pop()
                steps += reversed(PurePath(self._links[here]).parts)
        target = self._within_root(place)
        if target is None:
            raise UnreadableError(_LEAVES)
        return target

    def _within_root(self, place: list[str]) -> str | None:
        depth = len(self._root)
        return "/".join(place[depth:]) if place[:depth] == self._root else None
