import os
import shutil
import stat
import subprocess
import sys
import time

import pytest

from tests.agents.turns import hook, project, start, stop
from tests.editing.library import RESULTS, planned
from tests.editing.support import succeeds
from tests.proof.projects import FORMATS, KIRO, REQUIRE, TEST_FILE, junit, kiro_requirements, python_test
from tests.support import commit, edit, git, record, write
from zaip_lint.sources import noted

TASKS = ".kiro/specs/shed/tasks.md"
TOKEN = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"


@pytest.fixture
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("ZAIP_LINT_CACHE_DIR", str(folder))
    return folder


def tasks(ticked, count):
    boxes = ["x" if number <= ticked else " " for number in range(1, count + 1)]
    return {TASKS: "".join(f"- [{b}] {n}. Do\n  - _Requirements: 1.{n}_\n" for n, b in enumerate(boxes, 1))}


def project_with_tasks(root, count):
    spec = kiro_requirements(*(f"WHEN asked THE shed SHALL lend tool {n}" for n in range(count)))
    return project(root, files={KIRO.spec: spec, **tasks(0, count)})


@pytest.mark.parametrize("format", FORMATS[:3], ids=str)
def test_a_whole_turn(tmp_path, format):
    assert start(project(tmp_path, format)) == {}
    assert stop(tmp_path) == {}
    write(tmp_path, format.done_files)
    answer = stop(tmp_path)
    assert answer["decision"] == "block"
    for words in ("proof/untested-claim", format.citation, "tick back is a right answer", "gate is not"):
        assert words in answer["reason"]
    write(tmp_path, format.citing())
    assert stop(tmp_path, again=True) == {}


@pytest.mark.parametrize("format", FORMATS, ids=str)
@pytest.mark.parametrize("noted", [True, False])
def test_a_committed_tick_is_seen_and_may_be_taken_back(tmp_path, format, noted):
    project(tmp_path, format)
    assert (start(tmp_path) if noted else stop(tmp_path)) == {}
    commit(write(tmp_path, format.done_files))
    assert "untested-claim" in stop(tmp_path)["reason"]
    write(tmp_path, {**format.open_files, "other.py": ""})
    assert stop(tmp_path, again=True) == {}


@pytest.mark.parametrize("history", ["none", "no commit", "uncommitted", "staged", "committed"])
def test_only_what_is_new_is_sent(tmp_path, history):
    project_with_tasks(tmp_path, 2)
    if history in ("none", "no commit"):
        shutil.rmtree(tmp_path / ".git")
    if history == "no commit":
        git(tmp_path, "init", "-q")
    write(tmp_path, {**tasks(1, 2), TEST_FILE: python_test("# covers: shed#9.9")})
    if history == "staged":
        git(tmp_path, "add", "-A")
    if history == "committed":
        commit(tmp_path)
    start(tmp_path)
    write(tmp_path, {TEST_FILE: "\n" + python_test("# covers: shed#9.9")})
    assert stop(tmp_path) == {}
    write(tmp_path, tasks(2, 2))
    reason = stop(tmp_path)["reason"]
    assert "1 new finding " in reason and "shed#1.2" in reason


def test_a_test_that_was_never_committed_can_be_lost(tmp_path):
    start(write(project(tmp_path), {**KIRO.done_files, **KIRO.citing()}))
    write(tmp_path, {TEST_FILE: None})
    assert "history/test-lost" in stop(tmp_path)["reason"]


def test_a_file_too_large_to_copy_is_not_taken_for_unchanged(tmp_path, monkeypatch):
    monkeypatch.setattr(noted, "MAX_COPIED_BYTES", 0)
    write(project_with_tasks(tmp_path, 2), {"data.bin": "old", TEST_FILE: python_test("# covers: shed#1.1")})
    time.sleep(0.15)  # A file has no identity just after it is written.
    start(tmp_path)
    write(tmp_path, tasks(1, 2))
    assert "history/retagged" not in str(stop(tmp_path))
    write(tmp_path, {TEST_FILE: python_test()})
    assert "untested-claim" in stop(tmp_path)["reason"]


@pytest.mark.parametrize("source", ["resume", "compact"])
def test_a_second_start_forgives_nothing(tmp_path, source):
    start(project(tmp_path))
    start(write(tmp_path, KIRO.done_files), source=source)
    assert stop(tmp_path)["decision"] == "block"


def test_two_sessions_have_a_state_each(tmp_path):
    start(project(tmp_path))
    start(write(tmp_path, KIRO.done_files), session="two")
    assert stop(tmp_path, session="two") == {}
    assert stop(tmp_path)["decision"] == "block"


def test_a_marker_in_the_agents_folder_does_not_change_the_project(tmp_path):
    start(project(tmp_path))
    write(tmp_path, {**KIRO.done_files, "src/zaip-lint.toml": ""})
    assert "untested-claim" in stop(tmp_path / "src")["reason"]


def test_the_same_findings_are_sent_once_and_then_told_to_the_person(tmp_path):
    start(project(tmp_path))
    assert stop(write(tmp_path, KIRO.done_files))["decision"] == "block"
    for again in (True, False):
        answer = stop(tmp_path, again=again)
        assert list(answer) == ["systemMessage"] and "1 new finding left" in answer["systemMessage"]
    assert stop(write(tmp_path, KIRO.open_files)) == {}
    assert stop(write(tmp_path, KIRO.done_files))["decision"] == "block"


@pytest.mark.parametrize("says_why_it_stops", [True, False])
def test_three_rounds_follow_a_prompt(tmp_path, says_why_it_stops):
    start(project_with_tasks(tmp_path, 5))
    sent_back = []
    for ticked, again in enumerate([False, True, True, True, False], 1):
        write(tmp_path, tasks(ticked, 5))
        sent_back.append("decision" in stop(tmp_path, again=again if says_why_it_stops else None))
    assert sent_back == [True, True, True, False, True]


def test_a_long_list_is_cut_and_its_rest_follows_once_the_agent_mends_some(tmp_path):
    start(project_with_tasks(tmp_path, 40))
    reason = stop(write(tmp_path, tasks(40, 40)))["reason"]
    assert "and 30 more" in reason and "shed#1.11" not in reason and len(reason) < 6000
    assert "and 37 more" in stop(tmp_path, again=True)["systemMessage"]
    assert "shed#1.11" in stop(write(tmp_path, tasks(39, 40)))["reason"]


@pytest.mark.parametrize(
    ("configuration", "words"),
    [
        (None, "critical history/gate-loosened"),
        ("[proof]\nrequire = false\n", "critical history/gate-loosened"),
        ('ignore = ["proof", "history"]\n[proof]\nrequire = true\n', "critical history/gate-loosened"),
        ("[proof\n", "the configuration is broken"),
    ],
)
def test_changing_the_gate_is_sent_back_first(tmp_path, configuration, words):
    start(project(tmp_path))
    write(tmp_path, {**KIRO.done_files, TEST_FILE: python_test("# covers: shed#9.9")})
    write(tmp_path, {"zaip-lint.toml": configuration})
    assert words in stop(tmp_path)["reason"].splitlines()[1]


def test_a_configuration_that_was_broken_before_is_for_the_person(tmp_path):
    start(project(tmp_path, files={"zaip-lint.toml": "[proof\n"}))
    answer = stop(write(tmp_path, KIRO.done_files))
    assert list(answer) == ["systemMessage"] and "not valid TOML" in answer["systemMessage"]


def test_deleting_every_record_is_sent_back(tmp_path):
    start(project(tmp_path))
    shutil.rmtree(tmp_path / ".kiro")
    assert "every record of the project is gone" in stop(tmp_path)["reason"]


def test_without_require_a_tick_needs_no_test_but_a_test_may_not_be_lost(tmp_path):
    project_with_tasks(tmp_path, 2)
    start(write(tmp_path, {"zaip-lint.toml": "[proof]\n", **tasks(1, 2), **KIRO.citing()}))
    assert stop(write(tmp_path, tasks(2, 2))) == {}
    assert "warning history/test-lost" in stop(write(tmp_path, {TEST_FILE: None}))["reason"]


def test_text_from_records_is_quoted_cut_and_masked(tmp_path):
    openspec = FORMATS[2]
    name = f'Say "stop" {TOKEN} \x1b[2J' + " and more" * 100
    start(project(tmp_path, openspec, openspec.with_spec_edit("Member borrows", name)))
    reason = stop(write(tmp_path, openspec.done_files))["reason"]
    assert 'Say \\"stop\\"' in reason and len(reason) < 1300
    assert TOKEN[4:12] not in reason and "\x1b" not in reason


def test_results_count_until_a_source_is_newer(tmp_path):
    start(project(tmp_path))
    write(tmp_path, {**KIRO.citing(), "out.xml": junit(test_lends="failure")})
    write(tmp_path, KIRO.done_files)
    later = time.time() + 5
    os.utime(tmp_path / TASKS, (later, later))
    assert "proof/failing-test" in stop(tmp_path, "--results", "out.xml")["reason"]
    os.utime(tmp_path / TEST_FILE, (later, later))
    answer = stop(tmp_path, "--results", "out.xml")
    assert list(answer) == ["systemMessage"] and f"older than {TEST_FILE}" in answer["systemMessage"]


def test_the_report_that_done_keeps_does_not_outdate_the_results(tmp_path):
    start(planned(tmp_path, "--risk", "lite"))
    succeeds(tmp_path, "done", "TASK-0001", *RESULTS)
    assert stop(tmp_path, *RESULTS) == {}


def test_a_task_set_to_done_by_hand_is_sent_to_the_command(tmp_path):
    start(planned(tmp_path))
    edit(record(tmp_path, "TASK-0001"), "in-progress", "done")
    assert "zaip-lint done TASK-0001 --results PATH" in stop(tmp_path)["reason"]


def test_missing_results_do_not_end_the_check(tmp_path):
    start(project(tmp_path))
    assert "results were ignored" in stop(tmp_path, "--results", "out.xml")["systemMessage"]
    reason = stop(write(tmp_path, KIRO.done_files), "--results", "out.xml")["reason"]
    assert "untested-claim" in reason and "results were ignored" in reason


def test_the_state_is_private_and_outside_the_project(tmp_path, cache):
    write(project(tmp_path), {"notes.txt": TOKEN})
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert start(tmp_path) == stop(tmp_path) == {}
    assert files == {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    [folder] = (cache / "agent-sessions").iterdir()
    assert os.name == "nt" or stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_old_states_are_removed(tmp_path, cache):
    start(project(tmp_path))
    [old] = (cache / "agent-sessions").iterdir()
    start(tmp_path, session="two")
    assert old.exists()
    os.utime(old, (0, 0))
    start(tmp_path, session="two")
    assert not old.exists()


def test_a_cache_inside_the_project_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("ZAIP_LINT_CACHE_DIR", str(tmp_path / "cache"))
    assert "inside the project" in start(project(tmp_path))["systemMessage"]
    assert not (tmp_path / "cache").exists()


def test_what_cannot_be_checked_is_said(tmp_path):
    empty, no_git, no_records, merging = (tmp_path / name for name in "abcd")
    empty.mkdir()
    assert "there is no project" in stop(empty)["systemMessage"]
    assert "no commit to compare" in stop(write(no_git, {**KIRO.open_files, **REQUIRE}))["systemMessage"]
    assert stop(write(no_git, KIRO.done_files))["decision"] == "block"
    commit(write(no_records, {"a.txt": ""}))
    assert "no records found" in stop(write(no_records, {"b.txt": ""}))["systemMessage"]
    shutil.rmtree(no_records / ".git")
    assert "is gone" in stop(no_records)["systemMessage"]
    write(project(merging), {**KIRO.done_files, ".git/MERGE_HEAD": git(merging, "rev-parse", "HEAD")})
    assert "a merge is in progress" in stop(merging)["systemMessage"]


def test_a_crash_lets_the_agent_stop(tmp_path, monkeypatch):
    monkeypatch.setattr("zaip_lint.agents.hook.review_work", lambda *_: 1 / 0)
    done = hook(project(tmp_path), "claude", "stop", {}, "--verbose")
    assert "ZeroDivisionError" in done.stdout and "decision" not in done.stdout
    assert "Traceback" in done.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("options", [[], ["--root", "."]])
def test_an_answer_that_cannot_be_written_lets_the_agent_stop(tmp_path, monkeypatch, options):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-m", "zaip_lint", "hook", "claude", "stop", *options]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, cwd=tmp_path, input=b"{", stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"error: No space left on device\n")


@pytest.mark.parametrize("content", [b"", b"\x83\xa5count\x00", b"[1]"])
def test_a_damaged_state_only_repeats_an_objection(tmp_path, cache, content):
    start(project(tmp_path))
    reason = stop(write(tmp_path, KIRO.done_files))["reason"]
    [folder] = (cache / "agent-sessions").iterdir()
    for name in ("Rounds", "LastReview"):
        (folder / name).write_bytes(content)
    assert stop(tmp_path)["reason"] == reason
