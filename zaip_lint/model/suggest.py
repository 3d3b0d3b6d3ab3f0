"""Did you mean …?"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

# A larger pool is searched only near the word, so that many typos among many names take linear time.
_SMALL_POOL = 200
_NEIGHBOURS = 6


class Suggester:
    """Finds the names that a mistyped word may stand for, whatever its letter case."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {name.casefold(): name for name in sorted(names, reverse=True)}
        self._sorted = sorted(self._names)

    def near(self, word: str, edits: int | None = None) -> list[str]:
        """Names within so many edits, the nearest first. By default a longer word may have more."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        folded = word.casefold()
        if edits is None:
            edits = min(3, max(0, (len(word) - 1) // 3))
        matches = process.extract(
            folded, self._candidates(folded), scorer=OSA.distance, score_cutoff=edits, limit=None
        )
        # Among equally near names, swapped characters are the likeliest slip.
        letters = sorted(folded)
        matches.sort(key=lambda match: (match[1], sorted(match[0]) != letters, match[0]))
        return [self._names[name] for name, _, _ in matches]

    def _candidates(self, word: str) -> list[str]:
        if len(self._sorted) <= _SMALL_POOL:
            return self._sorted
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(min(len(word) - 1, 64)))
        same_ending = (name[::-1] for name in _around(self._sorted_backwards, word[::-1]))
        return list({*_around(self._sorted, word), *same_ending, *self._names.keys() & swaps})

    @cached_property
    def _sorted_backwards(self) -> list[str]:
        return sorted(name[::-1] for name in self._names)


def _around(names: list[str], word: str) -> list[str]:
    index = bisect_left(names, word)
    return names[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]


def nearest(word: str, names: Iterable[str], edits: int | None = None) -> str | None:
    return next(iter(Suggester(names).near(word, edits)), None)


def did_you_mean(word: str, names: Iterable[str]) -> str:
    """A clause to end an error message with; empty when no name is near."""
    name = nearest(word, names)
    return f"; did you mean `{name}`?" if name else ""
