"""The files that any branch has, found by a fixed number of git processes however many branches there are."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from zaip_lint.sources.blobs import BATCH, Blobs
from zaip_lint.sources.git import Repository
from zaip_lint.sources.listing import fields, text

_CHANGED = re.compile(rb":\d+ \d+ [0-9a-f]+ ([0-9a-f]+) [AMT]\0([^\0]*)\0")


class Branches:
    """Every version of every file under some folders, at the tips of local and remote-tracking branches."""

    def __init__(self, repository: Repository, folders: Sequence[str]) -> None:
        self._repository = repository
        listed = repository.run("for-each-ref", "--format=%(tree)", "refs/heads", "refs/remotes")
        trees = sorted(set(listed.decode("ascii").split()))
        self._versions = set(self._list(trees[0], trees[1:], folders)) if trees else set()

    @property
    def paths(self) -> set[str]:
        return {path for path, _ in self._versions}

    def contents(self, wanted: Callable[[str], bool]) -> Iterator[bytes]:
        """Those that can be read: a partial clone may lack some."""
        ids = sorted({blob for path, blob in self._versions if wanted(path)})
        with closing(Blobs(self._repository)) as blobs:
            for start in range(0, len(ids), BATCH):
                yield from (
                    data for data in blobs.read(ids[start : start + BATCH]) if isinstance(data, bytes)
                )

    def _list(self, pivot: str, others: list[str], folders: Sequence[str]) -> Iterator[tuple[str, str]]:
        """One tree in full, and the others as changes to it."""
        for line in fields(self._repository.run("ls-tree", "-r", "-z", pivot, "--", *folders)):
            facts, _, path = line.partition("\t")
            yield path, facts.split(" ")[2]
        pairs = "".join(f"{pivot} {tree}\n" for tree in others).encode("ascii")
        options = ("--stdin", "-r", "-z", "--raw", "--relative", "--no-renames", "--no-abbrev")
        for blob, name in _CHANGED.findall(
            self._repository.run("diff-tree", *options, "--", *folders, stdin=pairs)
        ):
            yield text(name), blob.decode("ascii")
