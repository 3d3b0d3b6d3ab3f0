"""Changes on disk, the configuration, and which folders are projects."""

from tests.support import commit, edit, git, record, shop, write

BROKEN = "trace/unknown-reference TASK-0004.md:8 TASK-0020"


def break_a_link(root):
    edit(record(root, "TASK-0004"), "[TASK-0002]", "[TASK-0020]")
    return root


def test_a_branch_switch_is_followed_in_an_editor_that_watches_no_files(start, root):
    git(root, "switch", "-qc", "broken")
    commit(break_a_link(root))
    editor = start(root, capabilities={})
    assert editor.squiggles() == [BROKEN]
    git(root, "switch", "-q", "main")
    editor.wait_until(lambda: not editor.shown)
    assert editor.said("client/registerCapability") == []


def test_a_deleted_file_loses_its_diagnostics_even_while_it_is_open(editor, root):
    lesson = record(root, "LESSON-0001")
    edit(lesson, "schema_version: 2", "schema_version: 7")
    editor.open(lesson)
    editor.wait_until(lambda: lesson in editor.shown)
    lesson.unlink()
    editor.notify("workspace/didChangeWatchedFiles", changes=[{"uri": lesson.as_uri(), "type": 3}])
    editor.wait_until(lambda: not editor.shown)
    [registered] = editor.said("client/registerCapability")
    assert registered["registrations"][0]["registerOptions"] == {"watchers": [{"globPattern": "**/*"}]}


def test_a_file_that_git_ignores_is_no_record_when_it_is_open(editor, root):
    draft = record(root, "TASK-0004").with_name("draft.md")
    write(root, {".gitignore": "draft.md\n", draft: "no frontmatter"})
    editor.type(draft, "no", "still no")
    assert editor.squiggles() == []
    editor.type(root / ".gitignore", "draft.md", "")
    editor.save()
    assert editor.squiggles() == ["syntax/invalid draft.md:1 still no frontmatter"]


def test_the_configuration_applies_unsaved_and_the_last_sound_one_stands_in(editor, root):
    configuration = root / "zaip-lint.toml"
    editor.type(record(root, "TASK-0004"), "[TASK-0002]", "[TASK-0020]")
    editor.set(configuration, 'ignore = ["trace"]\n')
    assert editor.squiggles() == []
    editor.set(configuration, 'ignore = ["trase"]\n')
    assert editor.squiggles() == ["configuration zaip-lint.toml:1 trase"]
    assert "did you mean `trace`?" in editor.shown[configuration][0]["message"]
    editor.set(configuration, "\nignore = = 1\n")
    editor.type(record(root, "TASK-0004"), "in-progress", "doen")
    assert editor.squiggles() == [
        "configuration zaip-lint.toml:2 ignore = = 1",
        "contract/unknown-value TASK-0004.md:6 doen",
    ]
    editor.set(configuration, "")
    assert BROKEN in editor.squiggles()
    assert editor.said("window/showMessage") == []


def test_a_configuration_that_is_broken_from_the_start_is_said_once(start, root):
    write(break_a_link(root), {"zaip-lint.toml": 'fail-on = "often"\n'})
    editor, task = start(root), record(root, "TASK-0004")
    assert editor.squiggles() == ["configuration zaip-lint.toml:1 often"]
    editor.type(task, "Send", "Mail")
    assert editor.ask("definition", task, "‸CHG-0003")
    [complaint] = editor.said("window/showMessage")
    assert "zaip-lint.toml:1" in complaint["message"]
    write(root, {"zaip-lint.toml": None})
    editor.wait_until(lambda: list(editor.shown) == [task])


def test_folders_come_and_go(start, tmp_path):
    one, two = (break_a_link(shop(tmp_path / name)) for name in ("one", "two"))
    editor = start(one)
    event = {"added": [{"uri": two.as_uri(), "name": "two"}], "removed": []}
    editor.notify("workspace/didChangeWorkspaceFolders", event=event)
    assert editor.squiggles() == [BROKEN, BROKEN]
    event = {"added": [], "removed": [{"uri": one.as_uri(), "name": "one"}]}
    editor.notify("workspace/didChangeWorkspaceFolders", event=event)
    editor.settle()
    assert list(editor.shown) == [record(two, "TASK-0004")]


def test_each_project_of_a_monorepo_stands_alone(start, tmp_path):
    one, two = shop(tmp_path / "apps/one"), break_a_link(shop(tmp_path / "apps/two"))
    commit(tmp_path)
    editor = start(tmp_path)
    editor.open(record(one, "TASK-0004"))
    editor.open(two / "README.md")
    assert editor.squiggles() == [BROKEN]
    [found] = editor.ask("definition", record(one, "TASK-0004"), "‸CHG-0003")
    assert found["uri"] == record(one, "CHG-0003").as_uri()


def test_a_file_outside_the_workspace_is_checked_while_it_is_open(start, root):
    editor = start()
    task = editor.open(record(break_a_link(root), "TASK-0001"))
    assert editor.squiggles() == [BROKEN]
    editor.close(task)
    assert editor.squiggles() == []


def test_root_names_the_only_project(start, tmp_path):
    one, two = (break_a_link(shop(tmp_path / name)) for name in ("one", "two"))
    editor = start(one, arguments=["--root", two, "--stdio"])
    editor.open(record(one, "TASK-0004"))
    editor.settle()
    assert list(editor.shown) == [record(two, "TASK-0004")]


def test_without_records_it_is_quiet_until_there_are_some(start, tmp_path):
    commit(write(tmp_path, {"notes.md": "---\nid: [\n", "data.yaml": "a: b: c"}))
    editor = start(tmp_path, capabilities={})
    editor.type(tmp_path / "notes.md", "id", "name")
    editor.open(tmp_path / "scratch", "text", uri="untitled:Untitled-1")
    assert editor.ask("completion", tmp_path / "data.yaml", "a: ‸") is None
    assert editor.ask("hover", tmp_path / "scratch", "‸text") is None
    editor.settle()
    assert [message for message in editor.received if "method" in message] == []
    break_a_link(shop(tmp_path))
    editor.wait_until(lambda: record(tmp_path, "TASK-0004") in editor.shown)
    assert editor.log == ""


def test_the_exit_code_says_whether_the_editor_asked(start, root):
    assert start(root).quit() == 0
    abandoned = start(root)
    abandoned.settle()
    abandoned.process.stdin.close()
    assert abandoned.process.wait(60) == 1
    assert abandoned.log == ""
