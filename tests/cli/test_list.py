import json

import pytest

from tests.reports.health.projects import KIRO, add_task, answer, refusal
from tests.support import SHOP, record, shop, write


def page(root, *arguments):
    return json.loads(answer(root, "list", "--json", *arguments))


def ids(root, *arguments):
    return " ".join(item["id"] for item in page(root, *arguments)["items"])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("Tasks --status open", "TASK-0004"),
        ("task --status In_Progress,cancelled", "TASK-0004"),
        ("chg --status done", "CHG-0001 CHG-0002"),
        ("criteria --status planned", "AC-PAY-002-01"),
        ("plans", "PRD-0001 SPEC-0001"),
        ("runs --since 2026-03-02 --until 2026/3/3", "RUN-0002 RUN-0003"),
        ("runs --since 2026-04", ""),
        ("spec --since 2026-03-31 --until 2026", "SPEC-0001"),
        ("spec --until 2026-02-28", ""),
        ("tasks --related PRD-0001", "TASK-0001 TASK-0002"),
        ("tasks --related TASK-0004", "TASK-0002"),
        ("tasks --related REQ-CART-002", "TASK-0003"),
        ("evidence --related TASK-0003", "EVD-0007"),
        ("runs --related SPEC-0001", "RUN-0001 RUN-0002 RUN-0003 RUN-0004"),
    ],
)
def test_filters(arguments, expected):
    assert ids(SHOP, *arguments.split()) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("taks", "did you mean `task`?"),
        ("task --status doen", "did you mean `done`?"),
        ("task --related TASK-004", "did you mean `TASK-0004`?"),
        ("task --limit 201", "1<=x<=200"),
        ("task --limit 0", "1<=x<=200"),
        ("task --since 2026-02-30", "is no date"),
        ("task --since 01/02/2026", "is no date"),
        ("task --since 2027 --until 2026-12", "is after"),
        ("task --after TASK-0001", "is no cursor"),
    ],
)
def test_a_mistake_is_exit_2(arguments, message):
    assert message in refusal(SHOP, "list", *arguments.split())


def test_a_kind_that_has_no_records_yet_is_no_mistake(tmp_path):
    record(shop(tmp_path), "LESSON-0001").unlink()
    assert answer(tmp_path, "list", "lessons") == "0 records\n"


def test_a_page_has_20_and_numbers_sort_by_value(tmp_path):
    shop(tmp_path)
    for number in range(5, 30):
        add_task(tmp_path, f"TASK-{number}")
    first = page(tmp_path, "task")
    assert [item["id"] for item in first["items"]][4:] == [f"TASK-{number}" for number in range(5, 21)]
    assert f"20 of 29; for more, add --after {first['next']}" in answer(tmp_path, "list", "task")


def test_a_cursor_stays_valid_when_records_come_and_go(tmp_path):
    cursor = page(shop(tmp_path), "task", "--limit", 2)["next"]
    add_task(tmp_path, "TASK-0000", month="2026/09")
    add_task(tmp_path, "TASK-0005", month="2025/01")
    record(tmp_path, "TASK-0002").unlink()
    assert ids(tmp_path, "task", "--after", cursor) == "TASK-0003 TASK-0004 TASK-0005"
    assert page(tmp_path, "task", "--after", cursor)["next"] is None


def test_paging_skips_nothing_where_ids_repeat(tmp_path):
    tasks = ".kiro/specs/login/tasks.md"
    write(tmp_path, KIRO | {tasks: KIRO[tasks] + "- [ ] 1. Again\n- [ ] 1. And again\n"})
    seen, after = [], []
    while (one := page(tmp_path, "task", "--limit", 1, *after))["next"]:
        seen, after = seen + one["items"], ["--after", one["next"]]
    assert seen + one["items"] == page(tmp_path, "task")["items"]
    assert one["total"] == len(seen) + 1 == 8


def test_a_period_says_what_it_left_out(tmp_path):
    text = answer(write(tmp_path, KIRO), "list", "tasks", "--since", "2026")
    assert text == "0 records; 6 left out for having no date\n"
