import json

import pytest

from tests.lsp.editor import file_of
from tests.support import checked, edit, record, write

WIDE = "é😀"
LEVELS = {"info": 3, "warning": 2, "high": 1, "critical": 1}


def as_the_editor_has_them(editor, root):
    def place(file, position):
        return file.relative_to(root).as_posix(), position["line"] + 1, editor.column(file, position) + 1

    editor.settle()
    return sorted(
        (
            place(file, each["range"]["start"]),
            place(file, each["range"]["end"]),
            each["code"],
            each["severity"],
            each["message"],
            [
                (place(file_of(r["location"]["uri"]), r["location"]["range"]["start"]), r["message"])
                for r in each.get("relatedInformation", ())
            ],
        )
        for file, diagnostics in editor.shown.items()
        for each in diagnostics
    )


def as_check_has_them(root):
    return sorted(
        (
            (f["path"], f["line"], f["column"]),
            (f["path"], f["end_line"], f["end_column"]),
            f["rule"],
            LEVELS[f["severity"]],
            f["message"] + (f"\nhelp: {f['help']}" if f["help"] else ""),
            [((r["path"], r["line"], r["column"]), r["message"]) for r in f["related"]],
        )
        for f in checked(root)["findings"]
    )


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8", "utf-32"])
def test_unsaved_buffers_get_what_check_finds_once_they_are_saved(start, root, encoding):
    edit(record(root, "CHG-0002"), "task_ids: [", f"task_ids: [{WIDE}, TASK-0099, ")
    editor = start(root, encoding=encoding)
    task, requirements = record(root, "TASK-0004"), root / ".agents/requirements/checkout.md"
    editor.type(task, "[REQ-PAY-002]", f'["{WIDE}\u2028", REQ-PAY-020]\nrisc: lite')
    editor.type(task, "status: in-progress", "status: doen")
    editor.set(task, editor.text(task).replace("\n", "\r\n"))
    editor.type(requirements, "## REQ-CART-002", f"{WIDE}\f\n\n## REQ-CART-001")
    editor.open(task.with_name("TASK-0005.md"), f"---\nid: TASK-0005\ntitle: {WIDE}: broken\n---\n")
    unsaved = as_the_editor_has_them(editor, root)

    editor.save()
    assert unsaved == as_check_has_them(root) == as_the_editor_has_them(editor, root)
    rules = {finding[2] for finding in unsaved}
    assert rules >= {
        "syntax/invalid",
        "contract/unknown-value",
        "trace/duplicate-id",
        "trace/unknown-reference",
    }
    assert any(finding[5] for finding in unsaved)


def test_an_edit_breaks_and_mends_a_file_that_is_not_open(editor, root):
    assert editor.squiggles() == []
    change = record(root, "CHG-0003")
    editor.type(change, "id: CHG-0003", "id: CHG-0033")
    assert "trace/unknown-reference TASK-0004.md:5 CHG-0003" in editor.squiggles()
    editor.close(change)
    assert editor.squiggles() == []


def published(editor, file, version):
    return [
        [(each["code"], editor.covered(file, each["range"])) for each in params["diagnostics"]]
        for params in editor.said("textDocument/publishDiagnostics")
        if file_of(params["uri"]) == file and params.get("version") == version
    ]


def test_a_files_own_faults_come_first_and_the_others_stay_in_place_meanwhile(any_editor, root):
    editor, task = any_editor, record(root, "TASK-0004")
    editor.type(task, "[TASK-0002]", "[TASK-0020]")
    editor.settle()
    editor.type(task, "status: in-progress", f"# {WIDE}\nstatus: doen\nspec_id: SPEC-0009")
    editor.settle()
    own, old = ("contract/unknown-value", "doen"), ("trace/unknown-reference", "TASK-0020")
    new = ("trace/unknown-reference", "SPEC-0009")
    assert published(editor, task, 3) == [[own, old], [own, new, old]]


def test_a_file_that_reads_differently_alone_stops_getting_a_first_pass(editor, root):
    legacy = root / ".agents/data/task/TASK-0004.md"
    write(
        root, {legacy: record(root, "TASK-0004").read_text(encoding="utf-8").replace("in-progress", "doen")}
    )
    editor.settle()
    for title in ("Mail", "Post"):
        editor.type(legacy, "title: ", f"title: {title} ")
        assert editor.squiggles() == []
    assert published(editor, legacy, 3) == []


def test_fast_typing_ends_in_the_last_texts_diagnostics_and_never_goes_back(editor, root):
    task = record(root, "TASK-0004")
    text = editor.text(task)
    editor.settle()
    for number in range(100, 160):
        editor.set(task, text.replace("[TASK-0002]", f"[TASK-0{number}]"))
    assert editor.squiggles() == ["trace/unknown-reference TASK-0004.md:8 TASK-0159"]
    versions = [params["version"] for params in editor.said("textDocument/publishDiagnostics")]
    assert versions == sorted(versions)


def test_every_stage_of_typing_a_record_is_survived(editor, root):
    task = record(root, "TASK-0004")
    text = editor.text(task)
    for length in range(0, len(text), 9):
        editor.set(task, text[:length] + "‹")
        for method in ("completion", "hover", "definition"):
            editor.ask(method, task, "‸‹")
        editor.actions(task, "‸‹")
    editor.set(task, text)
    assert editor.squiggles() == []
    assert editor.said("window/showMessage") == []


def test_a_bom_that_the_editor_counts_moves_the_first_line(any_editor, root):
    change = record(root, "CHG-0003")
    any_editor.type(change, "schema_version: 2", "\ufeffschema_version: 7")
    assert any_editor.squiggles() == ["contract/invalid CHG-0003.yaml:1 7"]


def test_another_spelling_of_a_uri_is_the_same_document(editor, root):
    task = record(root, "TASK-0004")
    edit(task, "[TASK-0002]", "[TASK-0020]")
    assert editor.squiggles() == ["trace/unknown-reference TASK-0004.md:8 TASK-0020"]
    spelled = task.as_uri().replace("TASK-", "TASK%2d")
    editor.open(task, uri=spelled)
    editor.settle()
    assert editor.said("textDocument/publishDiagnostics")[-1]["uri"] == spelled
    editor.type(task, "TASK-0020", "TASK-0002")
    assert editor.squiggles() == []


def test_no_secret_is_sent(editor, root):
    secret = "ghp_" + "Zx8Kq2Lm9Vb4Nc7Rt1Yw6Ps3Df5Gh0Jk2Ae8"
    task = record(root, "TASK-0004")
    editor.type(task, "title: Send receipts", f"title: Send {secret}\nspec_id: {secret}")
    assert any(each.startswith("safety/secret") for each in editor.squiggles())
    assert "Send" in editor.ask("hover", task, "id: ‸TASK-0004")["contents"]["value"]
    assert editor.request("workspace/symbol", query="TASK-0004")
    editor.actions(task, f"spec_id: ‸{secret}")
    with pytest.raises(Exception, match="ghp"):
        editor.ask("rename", task, "id: ‸TASK-0004", newName=secret)
    assert secret[8:] not in json.dumps(editor.received) + editor.log
