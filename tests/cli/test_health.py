import json
import shlex

import jsonschema
import pytest
from markdown_it import MarkdownIt

from tests.reports.health.projects import (
    KIRO,
    OPENSPEC,
    SECRET,
    add_task,
    answer,
    health,
    hostile_shop,
    refusal,
)
from tests.support import CHECKOUT, SHOP, checked, edit, record, run, shop, write
from zaip_lint.reports.health.text import _packed

COVERAGE = ("--coverage", "reports/coverage-summary.json")
SCHEMA = json.loads((CHECKOUT / "schemas/health.json").read_text(encoding="utf-8"))


def test_the_example_is_healthy():
    report = health(SHOP)
    assert (report["status"], report["signals"]) == ("pass", [])
    assert [report["traceability"][key] for key in ("criteria", "proven", "planned")] == [6, 5, 1]
    standard = {"done": 1, "open": 1, "proven": 1, "short": 0, "excess": 0, "not_judged": 0}
    assert report["assurance"]["by_risk"]["standard"] == standard
    [work] = report["assurance"]["open_work"]
    assert (work["id"], work["still_needs"][:2]) == ("TASK-0004", ["3 Validations", "3 Evidence"])
    assert report["next"][0]["command"] == "zaip-lint trace TASK-0004"
    assert "5 of 6 criteria proven, 1 planned" in answer(SHOP, "health")


@pytest.mark.parametrize(
    "make",
    [shop, hostile_shop, lambda root: write(root, KIRO), lambda root: write(root, OPENSPEC)],
    ids=["example", "failing", "kiro", "openspec"],
)
def test_json_keeps_to_its_schema_and_agrees_with_check(tmp_path, make):
    report = health(make(tmp_path))
    jsonschema.validate(report, SCHEMA)
    assert list(report) == SCHEMA["required"]
    check = checked(tmp_path)
    assert (report["signals"], report["not_checked"]) == (check["findings"], check["not_checked"])


def test_status_follows_the_worst_finding_and_only_fail_on_fails(tmp_path):
    def outcome():
        codes = [run(tmp_path, "health", "--fail-on", level).exit_code for level in ("warning", "high")]
        return health(tmp_path)["status"], codes

    add_task(shop(tmp_path), "TASK-0005")
    assert outcome() == ("warn", [1, 0])
    write(tmp_path, {"zaip-lint.toml": 'severity = { "trace/untraced-task" = "info" }'})
    assert outcome() == ("pass", [0, 0])
    record(tmp_path, "EVD-0007").unlink()
    assert outcome() == ("fail", [1, 1])
    assert health(tmp_path)["assurance"]["by_risk"]["lite"]["short"] == 1


def test_too_much_proof_is_not_too_little(tmp_path):
    spare = (
        record(shop(tmp_path), "VAL-0007").read_text(encoding="utf-8").replace("id: VAL-0007", "id: VAL-0020")
    )
    write(tmp_path, {".agents/records/validation/2026/03/VAL-0020.yaml": spare})
    lite = health(tmp_path)["assurance"]["by_risk"]["lite"]
    assert (lite["done"], lite["excess"], lite["short"]) == (1, 1, 0)
    assert "1 done: 1 with too much proof" in answer(tmp_path, "health", "--html", tmp_path / "page.html")
    assert "short of proof" not in (tmp_path / "page.html").read_text(encoding="utf-8")
    record(tmp_path, "EVD-0007").unlink()
    assert health(tmp_path)["assurance"]["by_risk"]["lite"]["short"] == 1


def test_what_the_counts_leave_out_is_said(tmp_path):
    edit(record(shop(tmp_path), "TASK-0004"), "in-progress", "doen")
    edit(record(tmp_path, "TASK-0003"), "risk: lite", "risk: [lite")
    note = "Left out: 1 file that cannot be read in full; TASK-0004, with no valid status."
    assert note in health(tmp_path)["traceability"]["notes"]
    assert note in answer(tmp_path, "health")


def test_coverage_is_unknown_until_it_is_measured(tmp_path):
    assert health(shop(tmp_path))["coverage"]["metrics"]["lines"]["passes"] is None
    assert health(tmp_path, *COVERAGE)["coverage"]["metrics"]["lines"]["passes"] is True
    lines = {"total": {"lines": {"covered": 79996, "total": 100000}}}
    write(tmp_path, {"low.json": json.dumps(lines), ".agents/coverage-baseline.json": None})
    report = health(tmp_path, "--coverage", "low.json")
    jsonschema.validate(report, SCHEMA)
    assert report["coverage"]["metrics"]["lines"]["missing"] == 4
    assert report["next"][0]["command"].endswith("coverage/below-gate --coverage low.json")
    assert "79.99%, gate 80% (floor), fails: 4 more" in answer(tmp_path, "health", "--coverage", "low.json")


def test_a_release_shows_its_claim_beside_what_is_derived(tmp_path):
    def release(*arguments):
        [one] = health(tmp_path, *arguments)["releases"]
        return one["claimed"], one["derived"], one["supported"], one["gate"]

    shop(tmp_path)
    assert release("--release", "REL-0001", *COVERAGE) == (*["cleanroom_validated"] * 2, True, "pass")
    assert release("--release", "REL-0001")[3] == "fail"
    edit(record(tmp_path, "REL-0001"), "cleanroom_validated", "production_observed")
    assert release() == ("production_observed", "cleanroom_validated", False, None)
    assert "only cleanroom_validated; claims production_observed" in answer(tmp_path, "health")


def test_a_format_without_proof_gets_only_its_own_sections(tmp_path):
    report = health(write(tmp_path, KIRO))
    assert [report[key] for key in ("assurance", "coverage", "cost", "releases")] == [None, None, None, []]
    text = answer(tmp_path, "health")
    assert "2 of 6 criteria claimed done, 2 planned, 2 unplanned" in text
    assert "A ticked box is a claim, not proof" in text
    assert not any(word in text for word in ("Assurance", "Cost", "Releases", "proven"))


def test_criteria_that_no_syntax_links_to_tasks_are_not_unplanned(tmp_path):
    trace = health(write(tmp_path, OPENSPEC))["traceability"]
    assert (trace["unplanned"], trace["untracked"], trace["tasks"]) == (0, 1, {"open": 1, "done": 1})
    assert "A ticked box is a claim, not proof" in answer(tmp_path, "health")


def test_every_suggested_command_runs(tmp_path):
    steps = health(write(tmp_path, KIRO))["next"]
    assert len(steps) == 3
    for step in steps:
        assert answer(tmp_path, *shlex.split(step["command"])[1:])


def test_the_terminal_view_stays_on_one_screen(tmp_path):
    assert len(answer(shop(tmp_path), "health", *COVERAGE).splitlines()) <= 23
    for number in range(100, 160):
        add_task(tmp_path, f"TASK-0{number}", ("done", "planned")[number % 2], title="long " * 99)
    lines = answer(tmp_path, "health").splitlines()
    assert len(lines) <= 28
    assert max(map(len, lines)) <= 110


def test_hostile_text_stays_text(tmp_path):
    markdown = answer(hostile_shop(tmp_path), "health", "--markdown")
    html = MarkdownIt("commonmark").enable("table").render(markdown)
    assert "=cmd()|&lt;script&gt;" in html
    assert not any(tag in html for tag in ("<script", "<img", "<a "))
    for text in (markdown, answer(tmp_path, "health"), answer(tmp_path, "health", "--json")):
        assert not any(part in text.replace("\\_", "_") for part in ("\x1b", "\n::", "##[", SECRET))


def test_what_cannot_be_done_is_exit_2(tmp_path):
    assert "no records found" in refusal(tmp_path, "health")
    assert "give one" in refusal(SHOP, "health", "--json", "--markdown")
    assert "does not exist" in refusal(SHOP, "health", "--coverage", "gone.json")
    assert "REL-0001" in refusal(SHOP, "health", "--release", "REL-0010")


def test_the_schema_command_prints_the_schema():
    assert json.loads(answer(SHOP, "schema", "health")) == SCHEMA


def test_a_stage_that_is_still_to_come_leaves_health_at_pass_but_a_missing_memory_does_not(tmp_path):
    def outcome():
        report = health(tmp_path)
        assert report["traceability"] is None
        return report["status"], [signal["rule"] for signal in report["signals"]]

    stages = "orchestration: {slug: a}\nartifacts:\n  qa: {file: qa.md, state: pending}\n"
    write(tmp_path, {"docs/a/traceability-map.yaml": stages, "docs/a/09-memory.md": "# Memory\n"})
    assert outcome() == ("pass", ["sdd/missing-artifact"])
    write(tmp_path, {"docs/a/09-memory.md": None})
    assert outcome() == ("warn", ["sdd/missing-memory", "sdd/missing-artifact"])


def test_signals_that_do_not_fit_are_counted():
    phrases = [f"family-{number}: 1 critical, 20 high" for number in range(10)]
    *shown, rest = "  |  ".join(_packed(phrases)).split("  |  ")
    assert (shown, rest) == (phrases[:4], "6 more")
