"""Proof that shows nothing is found in open work too, and in work that has no approved proof."""

import pytest

from tests.rules.assurance.test_contradiction import PASSING, suite
from tests.rules.assurance.worlds import EARLIER, World

REPORT = suite(PASSING, '<testcase classname="pay" name="refunds"/>')
BLOCKING = [{"id": "FND-1", "summary": "Wrong sum.", "severity": "blocking"}]


def unsound(world):
    world.files["zaip-lint.toml"] = "[proof]\nrequire = true\n"
    findings = world.outcome().result.findings
    return [finding.message for finding in findings if finding.rule == "assurance/contradicted-proof"]


@pytest.mark.parametrize("status", ["done", "in-progress"])
@pytest.mark.parametrize(
    ("second_file", "first_tests", "second_tests", "is_one_run"),
    [
        (REPORT, [], [], True),
        (REPORT, [], ["pay::*"], True),
        (REPORT, ["cart::*"], ["pay::*"], False),
        (REPORT, [], ["mail::*"], False),
        (REPORT + "\n", [], [], False),
    ],
)
def test_one_run_under_two_modalities(status, second_file, first_tests, second_tests, is_one_run):
    world = World("base", status=status)
    world.files |= {"a.xml": REPORT, "b.xml": second_file}
    world["VAL-1"]["report"] = {"path": "a.xml", "tests": first_tests}
    world["VAL-2"]["report"] = {"path": "b.xml", "tests": second_tests}
    expected = ["VAL-2 files as inspection the test run that VAL-1 files as unit"] if is_one_run else []
    assert [message for message in unsound(world) if "files as" in message] == expected


def test_a_failure_is_unanswered_where_nothing_is_approved():
    world = World("lite")
    world["VAL-1"]["status"] = "failed"
    assert unsound(world) == ["VAL-1 failed, and no later inspection Validation of TASK-1 takes its place"]
    world["TASK-1"]["status"] = "in-progress"
    assert unsound(world) == []


def test_only_a_review_that_counts_is_still_blocked():
    world = World("critical")
    world["VAL-2"]["findings"] = BLOCKING
    assert unsound(world) == ["VAL-2 is approved, but is still blocked by FND-1"]
    world["VAL-2"]["commit"] = EARLIER
    assert unsound(world) == []
