"""Which requirement a person meant by a name that the spec lacks."""

import re
from collections import Counter
from collections.abc import Mapping

from zaip_lint.api import nearest
from zaip_lint.dialects.openspec.outline import folded
from zaip_lint.dialects.openspec.records import Entry, Requirement

# Chinese and Japanese put no space between words, so each of their characters counts as one.
# It is slow to compile, and only a fault needs it.
_WORD = r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+"
_ARTICLES = {"a", "an", "the"}
# Two words of three are enough, and one of two is not.
_LEAST_OVERLAP = 0.6


def meant(entry: Entry, known: Mapping[str, Requirement]) -> str | None:
    """The surest sign wins: a remark in brackets, a slip in typing, shared scenarios, shared words."""
    bare = without_remark(entry.id)
    return (
        _best({name: 1 for name in known if without_remark(name) == bare})
        or nearest(entry.id, known, edits=min(len(entry.id) // 5, 16))
        or _by_scenarios(entry, known)
        or _by_words(bare, known)
    )


def without_remark(name: str) -> str:
    """A remark in brackets is part of the name, which few expect."""
    return folded(name.partition(" (")[0])


def _by_scenarios(entry: Entry, known: Mapping[str, Requirement]) -> str | None:
    """A title that several requirements have, such as "Success", tells nothing."""
    uses = Counter(title for one in known.values() for title in set(one.scenarios))
    telling = {title for title in entry.scenarios if uses[title] == 1}
    shares = {
        name: len(telling.intersection(one.scenarios)) / len(one.scenarios)
        for name, one in known.items()
        if one.scenarios
    }
    return _best({name: share for name, share in shares.items() if share >= 0.5})


def _by_words(name: str, known: Mapping[str, Requirement]) -> str | None:
    own = _words(name)
    overlaps = {}
    for other in known:
        words = _words(without_remark(other))
        if shared := len(own & words):
            overlaps[other] = 2 * shared / (len(own) + len(words))
    return _best({other: overlap for other, overlap in overlaps.items() if overlap >= _LEAST_OVERLAP})


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(_WORD, name) if word not in _ARTICLES}


def _best(scores: Mapping[str, float]) -> str | None:
    """None where two are equally good."""
    top = max(scores.values(), default=0)
    best = [name for name, score in scores.items() if score == top]
    return best[0] if len(best) == 1 else None
