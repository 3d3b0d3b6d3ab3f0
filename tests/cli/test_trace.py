import json
import shlex

import pytest

from tests.reports.health.projects import KIRO, SECRET, add_task, answer, hostile_shop, refusal
from tests.support import SHOP, edit, record, run, shop, write


def traced(root, *arguments):
    return json.loads(answer(root, "trace", "--json", *arguments))


def tree(branches):
    return {branch["id"]: tree(branch["branches"]) for branch in branches}


def test_open_work_says_what_it_still_needs():
    text = answer(SHOP, "trace", "TASK-0004")
    assert "standard, elevated (2 write scopes)" in text
    assert text.partition("Still needs\n")[2].splitlines() == [
        "- 3 Validations",
        "- 3 Evidence",
        "- distinct modalities",
        "- an executed test",
        "- proof of AC-PAY-002-01",
    ]
    assert "Still needs" not in answer(SHOP, "trace", "TASK-0001")


def test_the_trees_of_a_task_with_the_proof_at_each_criterion():
    report = traced(SHOP, "TASK-0001")
    assert tree(report["above"]) == {
        "CHG-0001": {"SPEC-0001": {"PRD-0001": {}}, "REL-0001": {}},
        "REQ-CART-001": {"REQUIREMENTS-CHECKOUT": {}},
    }
    proof = {"VAL-0001": {"EVD-0001": {}}, "VAL-0002": {"EVD-0002": {}}}
    assert tree(report["below"]) == {"AC-CART-001-01": proof, "AC-CART-001-02": proof}
    assert report["cost"]["total"]["cost_usd"]["known_sum"] == 0.75
    assert ("needed by", "TASK-0002") in [(link["relation"], link["id"]) for link in report["links"]]


def test_a_criterion_shows_only_its_own_proof_and_the_plan_that_it_serves():
    report = traced(SHOP, "AC-PAY-001-02")
    assert tree(report["above"])["SPEC-0001"] == {"PRD-0001": {}}
    assert tree(report["below"])["TASK-0002"]["VAL-0003"] == {"EVD-0004": {}}


def test_every_record_of_the_example_can_be_traced():
    ids = [path.stem for path in (SHOP / ".agents/records").rglob("*-000[12].*") if "." not in path.stem]
    assert len(ids) > 12
    for id in ids:
        assert answer(SHOP, "trace", id).startswith(id)


def test_an_unknown_id_gets_a_suggestion():
    assert "did you mean `TASK-0004`?" in refusal(SHOP, "trace", "TASK-004")
    assert "did you mean `TASK-0004`?" in refusal(SHOP, "trace", "task-0004")


def test_an_unreadable_record_is_not_called_unknown(tmp_path):
    edit(record(shop(tmp_path), "TASK-0004"), "Send receipts", "Fix: this")
    assert "TASK-0004.md should define `TASK-0004`" in refusal(tmp_path, "trace", "TASK-0004")
    assert "may be incomplete" in run(tmp_path, "trace", "TASK-0001").stderr


def test_each_choice_for_an_ambiguous_id_picks_another_record(tmp_path):
    first, *choices = refusal(write(tmp_path, KIRO), "trace", "2.1").splitlines()
    assert "names 4 records" in first
    picked = [traced(tmp_path, *shlex.split(choice)[:3])["record"] for choice in choices]
    assert {(one["kind"], one["scope"].rpartition("/")[2]) for one in picked} == {
        (kind, scope) for kind in ("task", "criterion") for scope in ("login", "login-admin")
    }


@pytest.mark.parametrize("scope", ["admin", ".kiro/specs/login-admin/", ".kiro/specs/login-admin/tasks.md"])
def test_a_scope_may_be_a_folder_a_file_or_a_part(tmp_path, scope):
    text = answer(write(tmp_path, KIRO), "trace", "task 1", "--scope", scope)
    assert "login-admin/tasks.md:3" in text
    assert "criterion 1.1 [claimed]" in text
    assert "A ticked box is a claim" in text


def test_tasks_that_take_a_whole_requirement_are_listed_once(tmp_path):
    tasks = "".join(f"- [ ] {n}. Step\n  - _Requirements: 1_\n" for n in range(1, 6))
    write(tmp_path, KIRO | {".kiro/specs/login/tasks.md": tasks})
    below = traced(tmp_path, "requirement 1", "--scope", "login")["below"]
    assert [(len(branch["branches"]), branch["cut"]) for branch in below] == [(5, False), (0, True)]


def test_a_wrong_scope_says_where_the_id_is(tmp_path):
    assert "it is in .kiro/specs/login" in refusal(write(tmp_path, KIRO), "trace", "2.1", "--scope", "cart")


def test_a_broken_link_is_shown_and_a_cycle_ends(tmp_path):
    add_task(shop(tmp_path), "TASK-0005", depends_on=["TASK-0099"])
    assert "TASK-0099 (not found)" in answer(tmp_path, "trace", "TASK-0005")
    edit(record(tmp_path, "CHG-0003"), "standalone", "TASK-0004")
    assert tree(traced(tmp_path, "TASK-0004")["above"])["CHG-0003"] == {}


def test_a_hostile_title_stays_text(tmp_path):
    text = answer(hostile_shop(tmp_path), "trace", "TASK-0004")
    assert "\\x1b[2J" in text
    assert not any(part in text for part in ("\x1b", "\n::", "##[", SECRET))
