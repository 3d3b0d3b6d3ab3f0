"""Which criteria the tests of one file cite. A wrong link is false proof, so a doubtful one is no link."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain

from zaip_lint.analysis.citations import CitationPlace, FileCitations, Unlinked
from zaip_lint.analysis.citing_texts import CitingText, distinct
from zaip_lint.analysis.spec_names import Naming
from zaip_lint.analysis.specs import Specs
from zaip_lint.api import CitedId, Ids, SourceText, Span, TextKind
from zaip_lint.model.test_code import SourceTest, SourceTests


class _Level:
    """A test, a group or the head of the file."""

    def __init__(self, texts: Iterable[SourceText]) -> None:
        self.texts = [CitingText(text) for text in texts]
        self.cites: list[_Cite] = []

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(key for cite in self.cites for key in cite.keys))

    @cached_property
    def direct_keys(self) -> tuple[str, ...]:
        """Without those that are cited only through a Property."""
        return tuple(dict.fromkeys(key for cite in self.cites if cite.is_direct for key in cite.keys))

    @cached_property
    def lists_criteria(self) -> bool:
        return any(cite.is_direct and cite.cited.firm for cite in self.cites)


@dataclass(eq=False)
class _Cite:
    text: CitingText
    cited: CitedId
    specs: Specs | None
    # The spec that the citation itself names.
    spec: str
    # Where it stands, then each group around that, then the file's head.
    levels: Sequence[_Level]
    line: int
    keys: Sequence[str] = ()
    head_would_settle: bool = True

    @property
    def span(self) -> Span:
        return self.text.span(self.cited)

    @property
    def is_direct(self) -> bool:
        return bool(self.spec) or not self.cited.namespace


def link_citations(file: SourceTests, formats: Mapping[str, Specs]) -> FileCitations:
    return _Linker(file, formats).link()


class _Linker:
    def __init__(self, file: SourceTests, formats: Mapping[str, Specs]) -> None:
        self._file = file
        self._formats = formats
        # A test that has subtests is also a group, with the same texts.
        self._level = cache(_Level)
        self._head = self._level(file.head)
        self._groups = [self._level(group.texts) for group in file.groups]
        self._namings_in = cache(_namings_in)
        self._titles_in = cache(_titles_in)
        self._unknown: list[Unlinked] = []
        self._ambiguous: list[tuple[_Cite, Unlinked]] = []
        # Those whose spec neither their test, their groups nor the head names.
        self._unnamed: defaultdict[Specs, list[_Cite]] = defaultdict(list)

    def link(self) -> FileCitations:
        tests = self._file.tests
        around = [self._levels(test) for test in tests]
        read: dict[_Level, None] = {}
        for test, levels in zip(tests, around, strict=True):
            for index, level in enumerate(levels):
                if level not in read:
                    read[level] = None
                    self._read(levels[index:], test.first_line)
        for specs, unnamed in self._unnamed.items():
            self._settle_by_rest_of_file(specs, unnamed)
        cites = [cite for level in read for cite in level.cites if cite.keys]
        places = [
            CitationPlace(cite.span, cite.text.line_around(cite.cited), tuple(cite.keys)) for cite in cites
        ]
        # A `covers:` line beside an ambiguous citation, or in a test of its group, says which one it means.
        said = {(level, key) for cite in cites if cite.spec for level in cite.levels for key in cite.keys}
        ambiguous = [
            one for cite, one in self._ambiguous if not any((cite.levels[0], key) in said for key in one.keys)
        ]
        return FileCitations(
            self._by_test(around), tuple(places), _in_order(self._unknown), _in_order(ambiguous)
        )

    def _levels(self, test: SourceTest) -> list[_Level]:
        return [
            self._level(test.texts),
            *(self._groups[index] for index in reversed(test.groups)),
            self._head,
        ]

    def _by_test(self, around: Sequence[Sequence[_Level]]) -> dict[int, tuple[str, ...]]:
        own = [_keys(levels[:-1]) for levels in around]
        cited = set(chain(*own))
        of_head = [key for key in _keys([self._head]) if key not in cited]
        return {index: (*keys, *of_head) for index, keys in enumerate(own) if keys or of_head}

    def _read(self, levels: Sequence[_Level], line: int) -> None:
        for text in levels[0].texts:
            for one in text.citations(self._formats):
                cite = _Cite(text, one.cited, one.specs, one.spec, levels, line)
                levels[0].cites.append(cite)
                self._settle(cite)

    def _settle(self, cite: _Cite) -> None:
        specs = cite.specs
        if specs is None:
            self._unknown.append(Unlinked(cite.span, cite.cited.id, "", cite.spec))
        elif cite.spec:
            self._settle_in(cite, specs, cite.spec, specs.named(cite.spec))
        elif specs.proving.ids is Ids.UNIQUE:
            self._settle_unique(cite, specs)
        elif specs.proving.ids is Ids.NAMES:
            self._settle_name(cite, specs)
        elif named := self._nearest_namings(cite, specs):
            self._settle_among(cite, specs, named)
        else:
            self._unnamed[specs].append(cite)

    def _settle_unique(self, cite: _Cite, specs: Specs) -> None:
        if scopes := specs.having(cite.cited):
            self._settle_in(cite, specs, scopes[0], scopes)
            return
        # `SHA-256` is no mistyped ID, and nor is one that another format defines.
        is_anothers = any(other.having(cite.cited) for other in self._formats.values())
        if specs.has_prefix_of(cite.cited) and not is_anothers:
            self._settle_in(cite, specs, min(specs.scopes), [min(specs.scopes)])

    def _nearest_namings(self, cite: _Cite, specs: Specs) -> list[Naming]:
        if prefix := cite.text.prefix_of(cite.cited, specs):
            return [prefix]
        levels = [cite.text.namings_beside(cite.cited, specs)]
        levels += [self._namings_in(level, specs) for level in cite.levels]
        explicit = ([one for one in level if one.is_explicit] for level in levels)
        return next(filter(None, chain(explicit, levels)), [])

    def _settle_among(self, cite: _Cite, specs: Specs, named: Sequence[Naming]) -> None:
        if any(one.is_explicit for one in named):
            cite.head_would_settle = False
        if meant := _agreed(named):
            self._settle_in(cite, specs, meant.name, meant.scopes)
        else:
            self._note_ambiguous(cite, specs, specs.having(cite.cited))

    def _settle_in(self, cite: _Cite, specs: Specs, name: str, scopes: Sequence[str]) -> None:
        if len(scopes) > 1:
            self._note_ambiguous(cite, specs, [one for one in specs.having(cite.cited) if one in scopes])
            return
        keys = specs.find(scopes[0], cite.cited) if scopes else None
        if keys is not None and len(keys) > 1 and specs.proving.ids is Ids.NAMES:
            self._note_ambiguous(cite, specs, scopes)
        elif keys is not None:
            cite.keys = keys
        elif cite.cited.firm and not specs.incomplete.intersection(scopes):
            is_another_formats = not scopes and any(other.named(name) for other in self._formats.values())
            if not is_another_formats:
                self._unknown.append(Unlinked(cite.span, cite.cited.id, specs.dialect, name, tuple(scopes)))

    def _settle_name(self, cite: _Cite, specs: Specs) -> None:
        """A name that several criteria share is settled by a title or a path that names one's place."""
        scopes = specs.having(cite.cited)
        candidates = {key: scope for scope in scopes for key in specs.find(scope, cite.cited) or ()}
        for level in cite.levels if len(candidates) > 1 else ():
            phrases, named = self._titles_in(level, specs)
            of_requirement = {k: s for k, s in candidates.items() if phrases & set(specs.requirements_of(k))}
            candidates = of_requirement or candidates
            candidates = {key: scope for key, scope in candidates.items() if scope in named} or candidates
        if len(candidates) == 1:
            cite.keys = list(candidates)
        elif candidates:
            self._note_ambiguous(cite, specs, scopes)

    def _settle_by_rest_of_file(self, specs: Specs, cites: Sequence[_Cite]) -> None:
        outside = [self._level(self._file.rest), *self._groups]
        in_tests = [self._level(test.texts) for test in self._file.tests]
        named = [one for level in (*outside, *in_tests) for one in self._namings_in(level, specs)]
        explicit = [one for one in named if one.is_explicit]
        # What another test mentions in passing says nothing of this one.
        is_in_passing = not explicit and not any(self._namings_in(level, specs) for level in outside)
        meant = None if is_in_passing and len(specs.scopes) > 1 else _agreed(explicit or named)
        scopes = meant.scopes if meant else ()
        if not named:
            cites = [cite for cite in cites if not cite.cited.needs_spec]
            scopes = sorted(specs.scopes)
        firm = [cite.cited for cite in cites if cite.cited.firm]
        holds = len(scopes) == 1 and (
            not named or all(specs.find(scopes[0], one) is not None for one in firm)
        )
        for cite in cites:
            if holds:
                cite.keys = specs.find(scopes[0], cite.cited) or ()
            elif not cite.cited.needs_spec:
                self._note_ambiguous(cite, specs, specs.having(cite.cited))

    def _note_ambiguous(self, cite: _Cite, specs: Specs, scopes: Sequence[str]) -> None:
        # What exists in no spec would not be mended by naming one.
        if scopes:
            keys = tuple(key for scope in scopes for key in specs.find(scope, cite.cited) or ())
            by_head = cite.head_would_settle and not cite.spec and specs.proving.ids is Ids.PER_SPEC
            line = 0 if by_head else cite.line
            unlinked = Unlinked(cite.span, cite.cited.id, specs.dialect, "", tuple(scopes), keys, line)
            self._ambiguous.append((cite, unlinked))


def _namings_in(level: _Level, specs: Specs) -> list[Naming]:
    return distinct(naming for text in level.texts for naming in text.namings(specs))


def _titles_in(level: _Level, specs: Specs) -> tuple[set[str], set[str]]:
    """The phrases that may be a requirement's name, and the specs that are named."""
    titles = [text for text in level.texts if text.source.kind is not TextKind.NAME]
    segments = [one.id for text in titles for one in text.spelled(specs)]
    named = {scope for one in _namings_in(level, specs) for scope in one.scopes}
    named.update(scope for segment in segments for scope in specs.named(segment))
    return set(map(specs.proving.normal, segments)), named


def _agreed(named: Sequence[Naming]) -> Naming | None:
    """The naming that all the others agree with; None for a tie. `011` agrees with `011-export`."""
    narrowest = min(named, key=lambda one: len(one.scopes), default=None)
    if narrowest and not narrowest.scopes:
        return narrowest if not any(one.scopes for one in named) else None
    return narrowest if narrowest and all(set(narrowest.scopes) <= set(one.scopes) for one in named) else None


def _keys(levels: Sequence[_Level]) -> tuple[str, ...]:
    """What is cited, nearest first. A Property yields to criteria that are listed with it or nearer."""
    keys: list[str] = []
    lists_criteria = False
    for level in levels:
        lists_criteria = lists_criteria or level.lists_criteria
        keys += level.direct_keys if lists_criteria else level.keys
    return tuple(dict.fromkeys(keys))


def _in_order(unlinked: Sequence[Unlinked]) -> tuple[Unlinked, ...]:
    return tuple(sorted(dict.fromkeys(unlinked), key=lambda one: one.span))
