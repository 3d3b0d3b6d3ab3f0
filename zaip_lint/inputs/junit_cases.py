"""What a JUnit report is read into."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from fnmatch import fnmatchcase

from msgspec import Struct


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    SKIPPED = "skipped"


class Suite(Struct, frozen=True, array_like=True, gc=False):
    name: str
    file: str


class Case(Struct, frozen=True, array_like=True, gc=False):
    """One test's result, after any reruns."""

    classname: str
    name: str
    outcome: Outcome
    file: str = ""
    # Outermost first.
    suites: tuple[Suite, ...] = ()
    # It passed after a failed attempt.
    flaky: bool = False
    # It looks passed, but may be one of the report's `false_passes`.
    doubtful: bool = False

    @property
    def full_name(self) -> str:
        return f"{self.classname}::{self.name}"

    @property
    def failed(self) -> bool:
        return self.outcome in (Outcome.FAILED, Outcome.ERROR)


class TestReport(Struct, frozen=True):
    """`unlisted_failures` are those that the report admits to but ties to no case, as in a parent test.

    `false_passes` is how many of the doubtful cases are a todo or an empty suite: the report gives their
    number, and not which they are.
    """

    __test__ = False  # Not for pytest to collect.

    name: str
    cases: tuple[Case, ...]
    unlisted_failures: int = 0
    interrupted: bool = False
    false_passes: int = 0

    def select(self, globs: Iterable[str]) -> list[Case]:
        """The cases whose `classname::name` matches a glob; all, if there is none.

        Only `*` and `?` are special: brackets are part of the name of a test with parameters.
        """
        return list(self.matching(globs))

    def matching(self, globs: Iterable[str]) -> Iterator[Case]:
        """What `select` gives, one by one."""
        patterns = list(globs) or ["*"]
        # Most globs are a prefix and a star. Compiling one for each report would take most of a warm run.
        prefixes = tuple(one[:-1] for one in patterns if _is_prefix(one))
        others = [one.replace("[", "[[]") for one in patterns if not _is_prefix(one)]
        for case in self.cases:
            name = case.full_name
            if name.startswith(prefixes) or (others and any(fnmatchcase(name, one) for one in others)):
                yield case

    def shows_a_pass(self, cases: Iterable[Case]) -> bool:
        """Whether at least one of these cases surely passed."""
        doubtful = 0
        for case in cases:
            if case.outcome is Outcome.PASSED:
                if not case.doubtful:
                    return True
                doubtful += 1
        return doubtful > self.false_passes


def _is_prefix(glob: str) -> bool:
    return glob.endswith("*") and "*" not in glob[:-1] and "?" not in glob
