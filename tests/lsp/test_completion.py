import pytest

from tests.lsp.editor import Editor
from tests.support import record, shop, write

TASKS = ["TASK-0001", "TASK-0002", "TASK-0003", "TASK-0004"]
REQUIREMENTS = ["REQ-CART-001", "REQ-CART-002", "REQ-PAY-001", "REQ-PAY-002"]
CRITERIA = ["AC-PAY-001-01", "AC-PAY-001-02", "AC-PAY-002-01"]
RISKS = ["lite", "standard", "critical"]


@pytest.fixture(scope="module")
def complete(tmp_path_factory):
    root = write(shop(tmp_path_factory.mktemp("shop")), {"zaip-lint.toml": 'status.done = ["shipped"]'})
    editor = Editor(root)

    def complete(name, marked):
        file = root / ".agents/records/new" / name
        editor.open(file, marked.replace("‸", ""))
        items = editor.ask("completion", file, marked)["items"]
        editor.close(file)
        return [item["label"] for item in items]

    yield complete
    editor.stop()


@pytest.mark.parametrize(
    ("name", "marked", "labels"),
    [
        ("TASK-0009.md", "---\nid: TASK-0009\nrequirement_ids: ‸\n---\n", REQUIREMENTS),
        ("TASK-0009.md", "---\nrequirement_ids: [REQ-CART-001, ‸", REQUIREMENTS),
        ("TASK-0009.md", "---\r\ntitle: a: b [\r\nrisk: [\r\ndepends_on:\r\n  - ‸\r\n---\r\n", TASKS),
        ("TASK-0009.yaml", "depends_on:\n- TASK-0001\n- 000‸\nrisk: lite", TASKS),
        ("TASK-0009.yaml", "acceptance_ids: [\n  AC-CART-001-01,\n  'ac-pay‸\n", CRITERIA),
        ("TASK-0009.yaml", "rework:\n  of: TASK-0001\n  acceptance_ids: [PAY‸]", CRITERIA),
        ("TASK-0009.yaml", "rework: {of: TASK-0001, acceptance_ids: PAY‸", CRITERIA),
        ("TASK-0009.yaml", "rework:\n  of: TASK-0001\nspec_id: ‸", ["SPEC-0001"]),
        ("TASK-0009.yaml", "author: agent-b‸", ["agent-builder"]),
        ("TASK-0009.json", '{\n"id": "TASK-0009", "title": "a \\" [",\n"depends_on": ["‸', TASKS),
        ("RUN-0009.jsonl", '{"run_id": "RUN-0009", "task_id": "‸\n{"type": "closed"}\n', TASKS),
        ("EXEC-0009.yaml", "dag:\n  TASK-0001: []\n  TASK-0002: [‸", TASKS),
        ("EXEC-0009.yaml", "dag:\n  - task_id: ‸", TASKS),
        ("CHG-0009.yaml", "source: P‸", ["PRD-0001", "SPEC-0001"]),
        ("draft.yaml", "depends_on: ‸\nid: TASK-0004", TASKS[:3]),
        ("TASK-0009.yaml", "risk: ‸", RISKS),
        (
            "TASK-0009.yaml",
            "sensitivities: [security, ‸",
            ["security", "migration", "irreversible", "multi-domain"],
        ),
        ("TASK-0009.yaml", "schema_version: ‸", ["2"]),
        ("TASK-0009.yaml", "title: ‸", []),
        ("TASK-0009.yaml", "depends_on: [] # TASK‸", []),
        ("TASK-0009.md", "---\nid: TASK-0009\n---\nAfter TASK-‸", TASKS),
        ("TASK-0009.md", "---\nid: TASK-0009\n---\nAfter the ‸", []),
        ("TASK-0009.md", "---\nid: TASK-0009\n---\nrisk: ta‸", []),
        ("notes.txt", "TASK-‸", []),
    ],
)
def test_what_is_offered(complete, name, marked, labels):
    assert complete(name, marked) == labels


def test_statuses_follow_the_kind_and_the_configuration(complete):
    assert {"in-progress", "shipped"} <= set(complete("TASK-0009.yaml", "status: ‸"))
    of_proof = complete("VAL-0009.yaml", "status: ‸")
    assert "approved" in of_proof
    assert not {"in-progress", "shipped"} & set(of_proof)


def test_keys_that_are_there_already_are_not_offered(complete):
    keys = complete("TASK-0009.yaml", "title: x\n‸\nrisk: lite\n")
    assert "depends_on" in keys
    assert not {"title", "risk", "of"} & set(keys)
    assert complete("TASK-0009.yaml", "rework:\n  ‸")[:2] == ["of", "acceptance_ids"]


@pytest.mark.parametrize(
    ("marked", "completed"),
    [
        ("depends_on: [😀é, TA‸SK-9]", "depends_on: [😀é, TASK-0001]"),
        ("depends_on: ‸", "depends_on: TASK-0001"),
    ],
)
def test_the_whole_word_is_replaced(any_editor, root, marked, completed):
    task = record(root, "TASK-0004")
    any_editor.type(task, "depends_on: [TASK-0002]", marked.replace("‸", ""))
    first = any_editor.ask("completion", task, marked)["items"][0]
    assert first["detail"].startswith("Task: ")
    any_editor.edit(task, [first["textEdit"]])
    assert f"\n{completed}\n" in any_editor.text(task)


def test_a_long_list_is_cut_and_narrows_as_one_types(start, root):
    criteria = "".join(f"- AC-BIG-001-{number:03}: holds\n" for number in range(300))
    editor, task = start(root), record(root, "TASK-0004")
    editor.type(root / ".agents/requirements/checkout.md", "# Checkout", f"## REQ-BIG-001 Big\n{criteria}")
    editor.type(task, "risk:", "acceptance_ids: [AC-BIG-001-29]\nrisk:")
    editor.settle()
    many, few = (editor.ask("completion", task, marked) for marked in ("[AC‸-BIG", "[AC-BIG-001-29‸"))
    assert (len(many["items"]), many["isIncomplete"]) == (200, True)
    assert (len(few["items"]), few["isIncomplete"]) == (10, False)
