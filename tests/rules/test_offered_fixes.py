"""A fix is offered only where there is one right answer."""

import pytest

from tests.support import checked, edit, record, shop

UNUSED = "# zaip-lint: ignore[trace/cycle] why"


@pytest.mark.parametrize(
    ("id", "old", "new", "rule", "fixable"),
    [
        ("CHG-0003", "[TASK-0004]", "[]", "trace/one-sided-link", True),
        ("TASK-0004", "CHG-0003", "CHG-0002", "trace/one-sided-link", False),
        ("TASK-0004", "CHG-0003", "null", "trace/one-sided-link", False),
        (
            "CHG-0003",
            "in-progress\nsource: standalone\ntask_ids: [TASK-0004]",
            "cancelled\nsource: x\ntask_ids:",
            "trace/one-sided-link",
            False,
        ),
        ("TASK-0004", "[TASK-0002]", f"[TASK-0002] {UNUSED}", "suppression/unused", True),
        ("TASK-0004", "[TASK-0002]", f"[TASK-0002] # keep this {UNUSED}", "suppression/unused", False),
        (
            "TASK-0004",
            "[TASK-0002]",
            "[TASK-0009] # zaip-lint: ignore[trace/cycle, trace/unknown-reference] why",
            "suppression/unused",
            False,
        ),
    ],
)
def test_fixable(tmp_path, id, old, new, rule, fixable):
    edit(record(shop(tmp_path), id), old, new)
    assert [f["fixable"] for f in checked(tmp_path)["findings"] if f["rule"] == rule] == [fixable]
