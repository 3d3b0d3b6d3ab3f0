import gzip
import json

import pytest
from jsonschema import Draft4Validator

from tests.reports.results import finding, place, related, result
from tests.support import shared
from zaip_lint import __version__
from zaip_lint.model.result import NotChecked, RuleInfo
from zaip_lint.model.severity import Severity
from zaip_lint.reports.formats import render

FULL = result(
    finding(help="add it", related=(related(), related())),
    finding("info", rule="plugin/unlisted", location=place("a b/#1 5%é.md", (2, 3, 9, 1), "a: one")),
    finding("warning", location=place("a.tgz", (1, 1, 1, 1), None)),
    finding("critical"),
    notes=("notes.txt is of no known format",),
    not_checked=(
        NotChecked("trace/cycle", "odd dag", "EXEC-1"),
        NotChecked("coverage/below-gate", "no report"),
    ),
    prefix="shop/",
)


def sarif_run(run):
    (only,) = json.loads(render("sarif", run))["runs"]
    return only


def notifications(run):
    return [entry["message"]["text"] for entry in run["invocations"][0]["toolExecutionNotifications"]]


@pytest.mark.parametrize("run", [FULL, result(), result(rules=())])
def test_valid_against_the_standard(run):
    schema = json.loads(shared("data/sarif/sarif-schema-2.1.0.json").read_bytes())
    Draft4Validator(schema).validate(json.loads(render("sarif", run)))


def test_a_clean_run_has_empty_results():
    assert '"results": []' in render("sarif", result())
    run = sarif_run(result())
    assert (run["tool"]["driver"]["name"], run["tool"]["driver"]["version"]) == ("zaip-lint", __version__)
    assert run["columnKind"] == "unicodeCodePoints"
    assert "\r" in run["newlineSequences"]


def test_results():
    run = sarif_run(FULL)
    assert [entry["level"] for entry in run["results"]] == ["error", "note", "warning", "error"]
    for entry in run["results"]:
        assert run["tool"]["driver"]["rules"][entry["ruleIndex"]]["id"] == entry["ruleId"]
        assert entry["partialFingerprints"] == {"zaipLint/v1": "f1"}
        assert "suppressions" not in entry
    first = run["results"][0]
    assert first["message"] == {"text": "TASK-1 cites REQ-9, which does not exist\nhelp: add it"}
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "shop/TASK-1.md"},
        "region": {"startLine": 8, "startColumn": 19, "endLine": 8, "endColumn": 24},
    }
    assert first["relatedLocations"][1]["physicalLocation"] == first["locations"][0]["physicalLocation"]


def test_the_uri_is_encoded_and_the_region_keeps_to_one_line():
    assert sarif_run(FULL)["results"][1]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "shop/a%20b/%231%205%25%C3%A9.md"},
        "region": {"startLine": 2, "startColumn": 3, "endLine": 2, "endColumn": 7},
    }


@pytest.mark.parametrize("doc", ["", "Short.\n\nMore.", "word " * 500, "{" * 2000])
def test_descriptions_are_never_empty_too_long_or_cut_inside_an_escape(doc):
    (rule,) = sarif_run(result(rules=(RuleInfo("a/b", Severity.INFO, doc, False),)))["tool"]["driver"][
        "rules"
    ]
    assert rule["help"]["text"]
    assert rule["defaultConfiguration"] == {"level": "note"}
    for key in ("shortDescription", "fullDescription"):
        assert 0 < len(rule[key]["text"]) <= 1024
        assert "{" not in rule[key]["text"].replace("{{", "")


@pytest.mark.parametrize(
    ("message", "written"),
    [("{0} {a}", "{{0}} {{a}}"), (r"[a\](1)", r"\[a\\\](1)"), ("ignore[a/b]", "ignore[a/b]")],
)
def test_a_message_forms_no_placeholder_or_link(message, written):
    assert sarif_run(result(finding(message=message)))["results"][0]["message"]["text"] == written


def test_what_was_not_checked_is_a_notification():
    assert notifications(sarif_run(FULL)) == [
        "notes.txt is of no known format",
        "coverage/below-gate was not checked: no report",
        "trace/cycle was not checked for EXEC-1: odd dag",
    ]


def test_past_the_limits_the_worst_stay_and_the_rest_are_counted():
    skipped = tuple(NotChecked("trace/cycle", "odd dag", f"E{n}") for n in range(1005))
    text = render("sarif", result(*[finding("info")] * 25_001, finding("critical"), not_checked=skipped))
    (run,) = json.loads(text)["runs"]
    assert len(gzip.compress(text.encode(), 1)) < 10_000_000
    assert len(run["results"]) == 25_000
    assert run["results"][0]["level"] == "error"
    assert notifications(run)[0].startswith("2 more findings left out")
    assert notifications(run)[-1].startswith("5 more not checked")
