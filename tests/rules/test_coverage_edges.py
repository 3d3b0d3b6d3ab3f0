"""Where a coverage finding stands, the way out that it offers, and what is left unjudged."""

import pytest

from tests.rules.test_coverage import BASELINE, baseline, lcov, project, said
from tests.support import checked, commit, found, write

REPORT = ("--coverage", "lcov.info")


def unjudged(root, *arguments):
    entries = checked(root, *REPORT, *arguments)["not_checked"]
    return [entry["reason"] for entry in entries if entry["rule"] == "coverage/below-gate"]


@pytest.mark.parametrize(
    ("recorded", "ending"), [(None, "cover 10 more lines"), ((90, 100), "ratchet --lower --coverage FILE`")]
)
def test_only_a_baseline_can_be_lowered(tmp_path, recorded, ending):
    [finding] = said(project(tmp_path, (70, 100), recorded))
    assert finding.endswith(ending)


def test_the_base_s_baseline_takes_a_maintainer(tmp_path):
    commit(project(tmp_path, (85, 100), (90, 100)))
    [finding] = said(write(tmp_path, {BASELINE: baseline(85, 100)}), "--base", "HEAD")
    assert finding.endswith("--accept-loosening")
    assert unjudged(tmp_path, "--base", "HEAD") == []


def test_a_damaged_baseline_in_the_base_is_not_passed_over(tmp_path):
    commit(write(project(tmp_path, (85, 100)), {BASELINE: "{"}))
    [reason] = unjudged(write(tmp_path, {BASELINE: baseline(85, 100)}), "--base", "HEAD")
    assert reason.startswith("in the base revision")


def test_a_baseline_of_a_metric_that_is_not_asked_for_is_no_gap(tmp_path):
    write(project(tmp_path, (85, 100)), {BASELINE: baseline(9, 10, "statements")})
    assert unjudged(tmp_path) == []


@pytest.mark.parametrize(
    ("metric", "help"),
    [("branches", "have the coverage tool measure"), ("statements", "give a report in a format")],
)
def test_an_absent_metric_stands_on_its_name_in_the_configuration(tmp_path, metric, help):
    settings = f'[coverage]\nmetrics = [\n"lines",\n"{metric}",\n]\n'
    write(tmp_path, {"zaip-lint.toml": settings, "lcov.info": lcov(9, 10), BASELINE: baseline(9, 10)})
    [finding] = checked(tmp_path, *REPORT)["findings"]
    assert (finding["rule"], finding["path"], finding["line"]) == (
        "coverage/not-measured",
        "zaip-lint.toml",
        4,
    )
    assert finding["help"].startswith(help)


def test_with_no_metrics_set_an_absent_one_stands_on_the_report(tmp_path):
    write(
        tmp_path, {"zaip-lint.toml": "", "lcov.info": lcov(9, 10) + "SF:b.js\nFNF:1\nFNH:1\nend_of_record\n"}
    )
    assert found(tmp_path, *REPORT) == ["coverage/not-measured lcov.info:1:1"]
