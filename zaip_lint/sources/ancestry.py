"""Which commits of a range are the work's own."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from zaip_lint.sources.git import Repository

# More IDs than this may not fit on a command line.
_MOST_ARGUMENTS = 400


class Ancestry:
    """The history between some commits, loaded once for any number of ranges."""

    def __init__(self, repository: Repository, marks: Collection[str], tips: Iterable[str]) -> None:
        """`marks` are the commits that ranges start from, and the mainline; `tips` are where they end."""
        self._shallow = repository.shallow
        wanted = [*marks, *tips]
        if len(marks) <= _MOST_ARGUMENTS:
            # What lies before all the marks is in no range, and may be most of a long history.
            floor = repository.run("merge-base", "--octopus", *marks, may_fail=True).decode("ascii").split()
            wanted += [f"^{commit}^@" for commit in floor]
        listed = repository.run(
            "rev-list", "--parents", "--topo-order", "--stdin", stdin="\n".join([*wanted, ""]).encode("ascii")
        )
        rows = map(str.split, listed.decode("ascii").splitlines())
        self._parents = {commit: parents for commit, *parents in rows}
        # One bit a mark, so that two passes answer every question of descent.
        self._bits = {mark: 1 << number for number, mark in enumerate(marks)}
        self._before = defaultdict(int, self._bits)
        self._after = defaultdict(int, self._bits)
        for commit, parents in self._parents.items():
            for parent in parents:
                self._before[parent] |= self._before[commit]
        for commit, parents in reversed(self._parents.items()):
            for parent in parents:
                self._after[commit] |= self._after[parent]

    def own_commits(self, base: str, final: str, mainline: str | None) -> set[str] | None:
        """The non-merge commits of `base..final` that were not merged in from the mainline.

        None when a shallow clone cuts them off: its oldest commit would seem to add every file.
        """
        start = self._bits[base]
        own: set[str] = set()
        merged_in: list[str] = []
        commit: str | None = final
        while commit in self._parents and not self._before[commit] & start:
            own.add(commit)
            parents = self._parents[commit]
            merged_in += parents
            # The work's own line runs through first parents, unless only another one leads to the base.
            commit = max(parents, key=lambda parent: self._after[parent] & start, default=None)
        while mainline and merged_in:
            side = merged_in.pop()
            theirs = self._before[side] & (start | self._bits[mainline])
            if side in self._parents and side not in own and not theirs:
                own.add(side)
                merged_in += self._parents[side]
        if self._shallow and not all(self._parents[commit] for commit in own):
            return None
        return {commit for commit in own if len(self._parents[commit]) < 2}
