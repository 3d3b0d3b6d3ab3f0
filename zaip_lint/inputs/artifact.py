"""Reads a release artifact into the hashes of its members. Nothing is unpacked to disk or kept in memory."""

import hashlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from zaip_lint.inputs.digest import Digest, digest
from zaip_lint.inputs.errors import ArtifactError, ArtifactLimitError, UnsafeArtifactError
from zaip_lint.inputs.versions import may_be_metadata, own_metadata, same_version, stated_version
from zaip_lint.model import limits

if TYPE_CHECKING:
    from zaip_lint.inputs.archive import Entry

__all__ = [
    "Artifact",
    "ArtifactError",
    "ArtifactLimitError",
    "Member",
    "UnsafeArtifactError",
    "read_artifact",
    "same_version",
]

_NO_CONTENT = Digest("", "")


class Member(Struct, frozen=True, gc=False):
    """What is no regular file says in `special` what it is ("a link to 'a'"), and matches no file's hash."""

    digest: Digest
    size: int = 0
    special: str | None = None


class Artifact(Struct, frozen=True):
    """`members` are by their full paths; `metadata` is the one that `version` comes from."""

    name: str
    path: Path
    sha256: str | None
    version: str | None
    metadata: str | None
    top: str | None
    members: Mapping[str, Member]

    def has_version(self, version: str) -> bool:
        """Compares as the artifact's own ecosystem does."""
        python = not (self.metadata or "").endswith(".json")
        return self.version is not None and same_version(self.version, version, python)

    def under(self, prefix: str) -> dict[str, Member]:
        """The members below a path, given with or without the top folder, by their paths from there.

        A member at the path itself has the key "".
        """
        from zaip_lint.inputs.archive import clean_path

        wanted = clean_path(prefix)
        starts = [wanted, clean_path(f"{self.top or ''}/{wanted}")] if wanted else [self.top or ""]
        first, _, rest = wanted.partition("/")
        # An unpacked folder is its own top folder.
        if self.sha256 is None and first == self.path.name:
            starts.append(rest)
        return next(filter(None, map(self._below, starts)), {})

    def _below(self, start: str) -> dict[str, Member]:
        folder = f"{start}/" if start else ""
        members = self.members.items()
        return {path[len(folder) :]: member for path, member in members if f"{path}/".startswith(folder)}

    def texts(self) -> Iterator[tuple[str, str | None]]:
        """Reads the artifact again, for the path and text of one text member at a time.

        The text has LF line ends and no BOM. It is None for a member past the limit on a file's size.
        """
        from zaip_lint.inputs.archive import entries, reading

        with reading(self.name):
            for entry in entries(self.path, self.name):
                if entry.open is None:
                    continue
                with entry.open() as stream:
                    data = stream.read(min(entry.size, limits.MAX_FILE_BYTES))
                if b"\0" not in data:
                    text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
                    yield entry.path, text if len(data) == entry.size else None


def read_artifact(path: Path, name: str) -> Artifact:
    from zaip_lint.inputs.archive import entries, reading

    contents = _Contents(name)
    sha256 = None
    with reading(name):
        for entry in entries(path, name):
            contents.add(entry)
        if not path.is_dir():
            with path.open("rb") as file:
                sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    members = dict(sorted(contents.members.items()))
    _refuse_members_inside_members(members, name)
    top = _top(members)
    metadata = own_metadata(contents.versions, top)
    version = contents.versions[metadata] if metadata else None
    if isinstance(version, ValueError):
        raise ArtifactError(name, f"has a damaged {metadata!r} ({version}); build it again")
    return Artifact(name, path.absolute(), sha256, version, metadata, top, members)


class _Contents:
    def __init__(self, name: str) -> None:
        self._name = name
        self.members: dict[str, Member] = {}
        # Which file is the artifact's own metadata, and so whether its damage matters, shows only at the end.
        self.versions: dict[str, str | ValueError | None] = {}

    def add(self, entry: "Entry") -> None:
        member = self._member(entry)
        if self.members.setdefault(entry.path, member) != member:
            raise UnsafeArtifactError(self._name, f"has the member {entry.path!r} twice, and the two differ")

    def _member(self, entry: "Entry") -> Member:
        if entry.open is None:
            if entry.hard_link_to in self.members:
                return self.members[entry.hard_link_to]
            return Member(_NO_CONTENT, special=entry.special)
        with entry.open() as stream:
            if not may_be_metadata(entry.path):
                return Member(digest(stream), entry.size)
            if entry.size > limits.MAX_FILE_BYTES:
                limit = limits.MAX_FILE_BYTES >> 20
                raise ArtifactLimitError(self._name, f"has a {entry.path!r} over the limit of {limit} MiB")
            # Never to the end: a ZIP would then unpack all that there is, whatever size it stated.
            data = stream.read(max(entry.size, 1))
        try:
            self.versions[entry.path] = stated_version(entry.path, data)
        except ValueError as error:
            self.versions[entry.path] = ValueError(str(error))
        return Member(digest(BytesIO(data)), entry.size)


def _refuse_members_inside_members(members: Mapping[str, Member], name: str) -> None:
    """Through a link, such a member could overwrite any other."""
    folders: set[str] = set()
    for path in members:
        folder = path
        while (folder := folder.rpartition("/")[0]) and folder not in folders:
            if folder in members:
                raise UnsafeArtifactError(name, f"has the member {path!r}, but {folder!r} is no folder")
            folders.add(folder)


def _top(members: Mapping[str, Member]) -> str | None:
    starts = {path.partition("/")[0] for path in members}
    return starts.pop() if len(starts) == 1 and starts.isdisjoint(members) else None
