import csv
from collections import Counter

import pytest

from tests.support import shared
from zaip_lint.inputs.errors import ReportError
from zaip_lint.inputs.junit import Outcome, read_junit

# Passed, failed, errors and skipped, where the XML tells another story than the tool's summary did.
DIFFERING = {
    # An xpass looks passed, an xfail skipped, and a test whose teardown fails is no pass.
    "pytest-mixed.xml": (4, 2, 3, 2),
    "pytest-subtests.xml": (1, 1, 0, 0),
    "vitest-collect-error.xml": (0, 1, 0, 0),
    "vitest-unhandled.xml": (1, 0, 0, 0),
}


def read(xml):
    return read_junit(xml.encode(), "report.xml")


def test_the_counts_that_the_real_tools_printed():
    table = shared("data/junit/expected.tsv")
    rows = list(csv.DictReader(table.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    assert len(rows) == 18
    for row in rows:
        report = read_junit(table.with_name(row["file"]).read_bytes(), row["file"])
        passed, failed, errors, skipped, todo = (
            int(row[column].replace("-", "0")) for column in ("passed", "failed", "errors", "skipped", "todo")
        )
        found = Counter(case.outcome for case in report.cases)
        found[Outcome.FAILED] += report.unlisted_failures
        expected = DIFFERING.get(row["file"], (passed, failed, errors, skipped + todo))
        assert tuple(found[outcome] for outcome in Outcome) == expected, row["file"]
        assert len(report.cases) == int(row["testcase_elements"])


@pytest.mark.parametrize(
    ("case", "outcome"),
    [
        ("<testcase><system-out>failure</system-out><!-- fail 1 --></testcase>", "passed"),
        ("<testcase><failure/></testcase>", "failed"),
        ("<testcase><skipped/><error/></testcase>", "error"),
        ('<testcase><skipped type="todo"/><failure/></testcase>', "skipped"),
        ('<testcase status="notrun"/>', "skipped"),
    ],
)
def test_outcomes(case, outcome):
    report = read(f'\ufeff<testsuite xmlns="urn:junit">{case}</testsuite>')
    assert ([case.outcome for case in report.cases], report.unlisted_failures) == ([outcome], 0)


@pytest.mark.parametrize(
    "inside",
    [
        "<testcase/><!-- fail 1 -->",
        "<testcase/><!-- fail 0 --><!-- cancelled 1 -->",
        "<testcase><failure/></testcase><!-- fail 2 -->",
        "<testsuite><error/><testcase/></testsuite>",
        '<testsuite errors="1"><testcase/></testsuite>',
    ],
)
def test_a_failure_that_no_case_shows(inside):
    assert read(f"<testsuites>{inside}</testsuites>").unlisted_failures == 1


@pytest.mark.parametrize(
    ("globs", "names"),
    [
        ([], ["sum[1-a]", "sum1", "tax"]),
        (["cart::sum[1-a]"], ["sum[1-a]"]),
        (["*::sum[*]"], ["sum[1-a]"]),
        (["cart::sum?", "cart::*1", "cart::tax"], ["sum1", "tax"]),
        (["Cart::*", "tax"], []),
    ],
)
def test_selecting_cases(globs, names):
    cases = "".join(f'<testcase classname="cart" name="{name}"/>' for name in ("sum[1-a]", "sum1", "tax"))
    assert [case.name for case in read(f"<testsuite>{cases}</testsuite>").select(globs)] == names


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ("", "is cut off or is not XML"),
        ("<testsuites><testcase/>", "is cut off or is not XML"),
        ('<?xml version="1.0" encoding="nonsense"?><testsuites/>', "is cut off or is not XML"),
        ("<coverage/>", "is not a JUnit report: its root is <coverage>"),
        ('<!DOCTYPE testsuites [<!ENTITY a "b">]><testsuites>&a;</testsuites>', "declares XML entities"),
    ],
)
def test_what_is_no_report_is_an_error(xml, cause):
    with pytest.raises(ReportError, match=f"^report.xml {cause}"):
        read(xml)
