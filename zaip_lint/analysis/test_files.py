"""A project's test files, each read and linked once for its content."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import BinaryIO

from msgspec import Struct

from zaip_lint.analysis.citations import FileCitations, Unlinked
from zaip_lint.analysis.specs import specs
from zaip_lint.api import Fact, Globs, Project, Span, Suppression, UnreadableError, redact
from zaip_lint.model.test_code import SourceTest, SourceTests
from zaip_lint.parsing.test_code import MAX_CHARACTERS, find_tests
from zaip_lint.parsing.test_code.paths import LANGUAGES, is_test_file, suffix_of
from zaip_lint.plugin.suppression import find_suppressions

# Enough bytes to tell that a file has more characters than are parsed.
_MOST_BYTES = 4 * MAX_CHARACTERS + 4
# Must match wherever `covers.py` finds a citation.
_COVERS_HINT = r"(?i:covers)"


class HollowTest(Struct, frozen=True, array_like=True, gc=False):
    name: str
    span: Span
    keys: tuple[str, ...]


class FileSummary(Struct, frozen=True, array_like=True, gc=False):
    """What the hook needs of a file. It is kept apart from the tests, which take far longer to load."""

    # The `Provable.key` of what its tests cite: those that run, and those that are skipped or todo.
    tested: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    hollow: tuple[HollowTest, ...] = ()
    unknown: tuple[Unlinked, ...] = ()
    ambiguous: tuple[Unlinked, ...] = ()
    suppressions: tuple[Suppression, ...] = ()
    comment_mark: str = "#"
    # Why a file that seems to cite criteria was not read in full.
    problem: str = ""


class TestFiles:
    __test__ = False

    def __init__(self, project: Project, records: Project | None = None) -> None:
        """Citations are resolved against the specs of `records`, which by default is the project itself."""
        self._project = project
        self._records = records or project
        provings = [project.dialects[name].proving for name in sorted(self._records.loaded.dialects)]
        self._hint = "|".join([_COVERS_HINT, *(one.hint for one in provings if one.hint is not None)])

    @cached_property
    def paths(self) -> Sequence[str]:
        project, settings = self._project, self._project.settings
        paths = set(filter(is_test_file, project.paths))
        if settings.proof:
            paths.update(Globs(settings.proof.tests).select(project.paths))
        if settings.exclude:
            paths.difference_update(list(Globs(settings.exclude).select(paths)))
        return sorted(paths.difference(project.source.unfollowed))

    @cached_property
    def summaries(self) -> Mapping[str, FileSummary]:
        """Of the files that may cite something."""
        citing, found = self._citing()
        if citing and specs(self._records):
            # A look-up computes nothing, so the fact of any one file serves for all.
            found |= self._project.known_facts(self._summary_fact(citing[0]), citing)
            new = [path for path in citing if path not in found]
            # Each file is linked while the workers parse the next ones.
            for path in self._project.prepare(_tests_fact, new):
                found[path] = self._summary(path)
            for path in new:
                if path not in found:
                    found[path] = self._summary(path)
        return {path: found[path] for path in self.paths if path in found}

    @cached_property
    def usual_comment_mark(self) -> str:
        """That of most test files or, before there is one, of most source files."""
        paths = self.paths or self._project.paths
        languages = Counter(filter(None, (LANGUAGES.get(suffix_of(path)) for path in paths)))
        return "#" if not languages or languages.most_common(1)[0][0] in ("python", "ruby") else "//"

    def tests(self, path: str) -> SourceTests:
        try:
            return self._project.fact(_tests_fact(path), path)
        except UnreadableError as error:
            return SourceTests(problem=f"it {error}")

    def citations(self, path: str) -> FileCitations:
        def link(_: BinaryIO) -> FileCitations:
            # Only a file that is new to the cache needs its many patterns.
            from zaip_lint.analysis.citation_linking import link_citations

            return link_citations(self.tests(path), specs(self._records))

        try:
            return self._project.fact(Fact("citations", FileCitations, link, self._signature), path)
        except UnreadableError:
            return FileCitations()

    def citing_tests(self, path: str) -> Iterator[tuple[int, SourceTest, tuple[str, ...]]]:
        """Each test that cites something, with its index in the file and the keys of what it cites."""
        by_test = self.citations(path).by_test
        tests = self.tests(path).tests if by_test else ()
        for index, keys in by_test.items():
            yield index, tests[index], keys

    def links_like(self, other: "TestFiles") -> bool:
        """Whether the same text cites the same criteria in both."""
        return self._hint == other._hint and self._signature == other._signature

    def _citing(self) -> tuple[list[str], dict[str, FileSummary]]:
        """The files that may cite something, and the summaries of those that cannot be read."""
        may_cite = Fact("may-cite", bool, self._matches_hint, self._hint)
        known = self._project.known_facts(may_cite, self.paths)
        citing, unreadable = [], {}
        for path in self.paths:
            try:
                if path not in known:
                    known[path] = self._project.fact(may_cite, path)
                if known[path]:
                    citing.append(path)
            except UnreadableError as error:
                unreadable[path] = FileSummary(problem=f"it {error}")
        return citing, unreadable

    def _summary(self, path: str) -> FileSummary:
        try:
            return self._project.fact(self._summary_fact(path), path)
        except UnreadableError as error:
            return FileSummary(problem=f"it {error}")

    def _summary_fact(self, path: str) -> Fact[FileSummary]:
        return Fact("cited", FileSummary, partial(self._summarise, path), self._signature)

    def _matches_hint(self, stream: BinaryIO) -> bool:
        return re.search(self._hint, _text_of(stream)) is not None

    @cached_property
    def _signature(self) -> str:
        return "".join(one.signature for one in specs(self._records).values())

    def _summarise(self, path: str, stream: BinaryIO) -> FileSummary:
        file, citations = self.tests(path), self.citations(path)
        tested: dict[str, None] = {}
        skipped: dict[str, None] = {}
        hollow = []
        for _, test, keys in self.citing_tests(path):
            if test.hollow:
                hollow.append(HollowTest(test.name, test.span, keys))
            else:
                (tested if runs(test) else skipped).update(dict.fromkeys(keys))
        return FileSummary(
            tuple(tested),
            tuple(skipped),
            tuple(hollow),
            citations.unknown,
            citations.ambiguous,
            find_suppressions(path, redact(_text_of(stream)), "", ""),
            file.comment_mark,
            file.problem,
        )


def test_files(project: Project) -> TestFiles:
    return project.shared(TestFiles)


def runs(test: SourceTest) -> bool:
    return not (test.skipped or test.expected_to_fail)


def _text_of(stream: BinaryIO) -> str:
    return stream.read(_MOST_BYTES).decode("utf-8-sig", "replace")


def _tests_fact(path: str) -> Fact[SourceTests]:
    return Fact("tests", SourceTests, partial(_read_tests, path))


def _read_tests(path: str, stream: BinaryIO) -> SourceTests:
    return find_tests(path, redact(_text_of(stream)))
