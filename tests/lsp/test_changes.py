import pytest

from tests.lsp.editor import RefusedError
from tests.support import found, git, record, run, shop


def test_did_you_mean(any_editor, root):
    editor, task = any_editor, record(root, "TASK-0004")
    editor.type(task, "[REQ-PAY-002]", "[😀é, 'REQ-PAY-020']")
    actions = editor.actions(task, "REQ-PAY-‸020")
    assert next(iter(actions)) == "Change to REQ-PAY-002"
    assert not actions["Change to REQ-PAY-002"]["isPreferred"]
    editor.apply(actions["Change to REQ-PAY-002"]["edit"])
    assert "[😀é, 'REQ-PAY-002']" in editor.text(task)
    assert editor.actions(task, "‸risk") == editor.actions(task, "‸😀", only=["source.fixAll"]) == {}


@pytest.mark.parametrize("options", [{}, {"capabilities": {}}])
def test_a_safe_fix_edits_another_file_in_its_own_line_ends(start, root, options):
    change, task = record(root, "CHG-0003"), record(root, "TASK-0004").with_name("TASK-0005.md")
    change.write_bytes(
        change.read_bytes().replace(b" [TASK-0004]", b"\n  - TASK-0004").replace(b"\n", b"\r\n")
    )
    editor = start(root, **options)
    editor.open(task, editor.text(record(root, "TASK-0004")).replace("TASK-0004", "TASK-0005"))
    assert editor.squiggles() == ["trace/one-sided-link TASK-0005.md:5 CHG-0003"]
    [fix] = [action for action in editor.actions(task, "‸CHG-0003").values() if action["isPreferred"]]
    editor.apply(fix["edit"])
    assert editor.text(change).endswith("  - TASK-0004\r\n  - TASK-0005\r\n")
    assert editor.squiggles() == []


def test_suppress_with_a_reason(any_editor, root):
    editor, task = any_editor, record(root, "TASK-0004")
    editor.type(task, "[TASK-0002]", "[TASK-0900, TASK-0901]")
    actions = editor.actions(task, "‸depends_on")
    editor.apply(actions["Suppress trace/unknown-reference here, with a reason"]["edit"])
    assert "# zaip-lint: ignore[trace/unknown-reference] TODO: say why\ndepends_on" in editor.text(task)
    assert editor.squiggles() == []


@pytest.mark.parametrize(("old", "new"), [("TASK-0002", "TASK-0042"), ("REQ-PAY-002", "REQ-MAIL-001")])
def test_rename_does_what_the_command_does(any_editor, root, tmp_path, old, new):
    editor, task = any_editor, record(root, "TASK-0004")
    editor.type(task, "Two write", f"😀é {old} and AC-PAY-002-01. Two write")
    by_command = shop(tmp_path / "by-command")
    record(by_command, "TASK-0004").write_bytes(editor.text(task).encode())
    assert run(by_command, "rename", old, new).exit_code == 0

    assert editor.covered(task, editor.ask("prepareRename", task, f"é ‸{old}")) == old
    editor.apply(editor.ask("rename", task, f"é ‸{old}", newName=new))
    assert editor.squiggles() == []
    editor.save()
    assert found(root) == []
    assert git(root, "diff", "--no-index", ".agents", by_command / ".agents") == ""


def test_rename_refuses_with_the_cause(editor, start, root):
    task = record(root, "TASK-0004")
    assert editor.ask("prepareRename", task, "Two ‸write") is None
    with pytest.raises(RefusedError, match="no ID at the cursor"):
        editor.ask("rename", task, "Two ‸write", newName="TASK-0042")
    with pytest.raises(RefusedError, match="TASK-0001"):
        editor.ask("rename", task, "id: ‸TASK-0004", newName="TASK-0001")
    with pytest.raises(RefusedError, match="run `zaip-lint rename TASK-0004 TASK-0042`"):
        start(root, capabilities={}).ask("rename", task, "id: ‸TASK-0004", newName="TASK-0042")
