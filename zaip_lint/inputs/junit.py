"""Reads JUnit XML. Cases are counted one by one, since no two tools mean the same by their totals."""

import re
from collections.abc import Iterable
from enum import StrEnum
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from msgspec import Struct

from zaip_lint.inputs.errors import ReportError
from zaip_lint.inputs.xml_tree import parse_xml

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SUITES = ("testsuites", "testsuite")
_FAULTS = ("failure", "error")


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    SKIPPED = "skipped"


# GoogleTest and CTest say in an attribute what others say in a child element.
_STATUSES = {
    "fail": Outcome.FAILED,
    "failed": Outcome.FAILED,
    "notrun": Outcome.SKIPPED,
    "disabled": Outcome.SKIPPED,
    "skipped": Outcome.SKIPPED,
}


class Case(Struct, frozen=True, array_like=True, gc=False):
    classname: str
    name: str
    outcome: Outcome

    @property
    def full_name(self) -> str:
        return f"{self.classname}::{self.name}"

    @property
    def failed(self) -> bool:
        return self.outcome in (Outcome.FAILED, Outcome.ERROR)


class TestReport(Struct, frozen=True):
    """`unlisted_failures` are those that the report admits to but ties to no case, as in a parent test."""

    __test__ = False  # Not for pytest to collect.

    name: str
    cases: tuple[Case, ...]
    unlisted_failures: int = 0

    def select(self, globs: Iterable[str]) -> list[Case]:
        """The cases whose `classname::name` matches a glob; all, if there is none.

        Only `*` and `?` are special: brackets are part of the name of a test with parameters.
        """
        patterns = list(globs) or ["*"]
        # Most globs are a prefix and a star. Compiling one for each report would take most of a warm run.
        prefixes = tuple(one[:-1] for one in patterns if _is_prefix(one))
        others = [one.replace("[", "[[]") for one in patterns if not _is_prefix(one)]
        return [
            case
            for case in self.cases
            if (name := case.full_name).startswith(prefixes) or any(fnmatchcase(name, one) for one in others)
        ]


def _is_prefix(glob: str) -> bool:
    return glob.endswith("*") and "*" not in glob[:-1] and "?" not in glob


def read_junit(data: bytes, name: str) -> TestReport:
    root = parse_xml(data, name)
    if root.tag not in _SUITES:
        raise ReportError(name, f"is not a JUnit report: its root is <{root.tag}>, not <testsuites>")
    cases = tuple(
        Case(case.get("classname", ""), case.get("name", ""), _outcome(case))
        for case in root.iter("testcase")
    )
    return TestReport(name, cases, _unlisted_failures(root, sum(case.failed for case in cases)))


def _outcome(case: "Element") -> Outcome:
    children = {child.tag: child for child in case}
    # Node runs a todo test, and does not count its failure.
    if "skipped" in children and children["skipped"].get("type") == "todo":
        return Outcome.SKIPPED
    if "failure" in children or "failure" in case.attrib:
        return Outcome.FAILED
    if "error" in children:
        return Outcome.ERROR
    if "skipped" in children:
        return Outcome.SKIPPED
    return _STATUSES.get(case.get("status", ""), Outcome.PASSED)


def _unlisted_failures(root: "Element", listed: int) -> int:
    suites = [element for element in root.iter() if element.tag in _SUITES]
    outside_cases = sum(child.tag in _FAULTS for suite in suites for child in suite)
    comments = (child.text or "" for child in root if not isinstance(child.tag, str))
    node_totals = (re.fullmatch(r" (?:fail|cancelled) ([0-9]{1,9}) ", comment) for comment in comments)
    admitted = sum(int(total[1]) for total in node_totals if total)
    # Totals cannot be compared with cases, but a report that shows no fault at all should declare none.
    if not any(element.tag in _FAULTS for element in root.iter()):
        admitted = max(admitted, *(_declared(suite) for suite in suites))
    return max(outside_cases, admitted - listed)


def _declared(suite: "Element") -> int:
    totals = (suite.get("failures", ""), suite.get("errors", ""))
    return sum(int(total) for total in totals if re.fullmatch("[0-9]{1,9}", total))
