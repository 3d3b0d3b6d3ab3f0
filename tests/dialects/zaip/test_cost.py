import json

import pytest

from tests.reports.health.projects import add_task, answer, health
from tests.support import edit, record, shop, write


def add_run(root, id, *costs, tail="", month="2026/04", **fields):
    header = {"schema_version": 2, "run_id": id, "phase": "execution", "entrypoint": "execution"}
    lines = [json.dumps({**header, "storage_mode": "compact", **fields})]
    lines += [f'{{"type": "usage", "cost_usd": {cost}}}' for cost in costs]
    write(root, {f".agents/records/run/{month}/{id}.jsonl": "\n".join(lines) + "\n" + tail})


def money(cost):
    return tuple(cost["cost_usd"][key] for key in ("known_sum", "unknown", "coverage"))


def test_the_example_by_every_dimension(tmp_path):
    cost = health(shop(tmp_path))["cost"]
    assert cost["total"]["cost_usd"] == {"known_sum": 1.125, "unknown": 2, "coverage": 0.6}
    assert cost["total"]["input_tokens"] == {"known_sum": 81000, "unknown": 1, "coverage": 0.8}
    assert cost["total"]["output_tokens"] == {"known_sum": 17200, "unknown": 1, "coverage": 0.8}
    assert {name: money(part) for name, part in cost["by_phase"].items()} == {
        "conversation": (0.125, 0, 1),
        "planning": (0.25, 0, 1),
        "execution": (0.75, 2, 1 / 3),
    }
    assert money(cost["by_work_type"]["rework"]) == (None, 0, None)
    assert {id: money(task["total"]) for id, task in cost["by_task"].items()} == {
        "TASK-0001": (0.75, 0, 1),
        "TASK-0002": (None, 1, 0),
    }
    assert cost["by_month"] == {"2026-03": cost["total"]}


def test_a_run_counts_once_however_many_ways_it_links_up(tmp_path):
    add_run(shop(tmp_path), "RUN-0006", 10, task_id="TASK-0001", spec_id="SPEC-0001", prd_id="PRD-0001")
    edit(record(tmp_path, "TASK-0003"), "risk: lite", "risk: lite\nrun_id: RUN-0006")
    cost = health(tmp_path)["cost"]
    assert money(cost["by_spec"]["SPEC-0001"]["total"]) == (11, 2, 0.6)
    assert money(cost["by_prd"]["PRD-0001"]["total"]) == (11, 2, 0.6)
    assert "TASK-0003" not in cost["by_task"]


def test_a_run_serves_the_work_that_names_it_and_so_do_its_sub_runs(tmp_path):
    add_task(shop(tmp_path), "TASK-0005", run_id="RUN-0006", work_type="rework")
    add_run(tmp_path, "RUN-0006", 1)
    add_run(tmp_path, "RUN-0007", 2, parent_run_id="RUN-0006")
    add_run(tmp_path, "RUN-0008", 4, parent_run_id="RUN-0008")
    cost = health(tmp_path)["cost"]
    assert money(cost["by_task"]["TASK-0005"]["total"]) == (3, 0, 1)
    assert money(cost["by_work_type"]["rework"]) == (3, 0, 1)
    assert money(cost["by_work_type"]["unstated"]) == (4, 0, 1)


@pytest.mark.parametrize(
    ("costs", "tail", "expected"),
    [
        ((0.1, 0.2), "", (0.3, 0, 1)),
        ((0,), "", (0, 0, 1)),
        ((), "", (None, 1, 0)),
        ((0.5, "null"), "", (0.5, 1, 0)),
        ((0.5,), '{"type": "usage", "cost_', (0.5, 1, 0)),
        (("1e300",), "", (None, 1, 0)),
    ],
    ids=["exact", "zero is known", "no events", "partly known", "cut off", "beyond belief"],
)
def test_what_is_known_of_a_run(tmp_path, costs, tail, expected):
    add_run(shop(tmp_path), "RUN-0006", *costs, tail=tail)
    assert money(health(tmp_path)["cost"]["by_month"]["2026-04"]) == expected


def test_money_is_added_exactly_across_runs(tmp_path):
    for number in range(10, 13):
        add_run(shop(tmp_path), f"RUN-00{number}", 0.1)
    assert money(health(tmp_path)["cost"]["by_month"]["2026-04"]) == (0.3, 0, 1)
    assert "$1.425+ over 8 Runs, 2 of unknown cost" in answer(tmp_path, "health")


def test_an_unreadable_run_is_unknown_and_a_copy_is_not_counted(tmp_path):
    copy = record(shop(tmp_path), "RUN-0001").read_bytes()
    runs = ".agents/records/run/2026/04"
    write(tmp_path, {f"{runs}/RUN-0001.jsonl": copy, f"{runs}/RUN-0006.jsonl": "{broken\n"})
    assert money(health(tmp_path)["cost"]["total"]) == (1.125, 3, 0.5)


def test_rework_is_known_from_a_tasks_delta_and_from_a_parent_run(tmp_path):
    add_task(shop(tmp_path), "TASK-0005", rework={"of": "TASK-0001"})
    add_task(tmp_path, "TASK-0006", work_type="new")
    add_run(tmp_path, "RUN-0006", 1, task_id="TASK-0005")
    add_run(tmp_path, "RUN-0007", 2, parent_run_id="RUN-0008")
    add_run(tmp_path, "RUN-0008", 4, task_id="TASK-0006", work_type="rework")
    add_run(tmp_path, "RUN-0009", 8, task_id="TASK-0006", parent_run_id="RUN-0008")
    by_type = health(tmp_path)["cost"]["by_work_type"]
    assert {name: money(part)[0] for name, part in by_type.items()} == {"new": 9.125, "rework": 7}
