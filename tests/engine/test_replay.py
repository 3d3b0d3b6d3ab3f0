"""An answer that is given again is byte for byte that of a cold run, whatever has happened since."""

import contextlib
import json
import os
import random
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from tests.agents.turns import start, stop
from tests.proof.projects import FORMATS, KIRO, REQUIRE, TEST_FILE, junit, python_test
from tests.support import commit, git, run, spawn, write
from zaip_lint.agents import judging
from zaip_lint.cli import cli
from zaip_lint.engine import installation
from zaip_lint.engine.replay import answer_file, valid_answer

TASKS = ".kiro/specs/shed/tasks.md"
CODE = "src/shed.py"
HOOK = ["check", "--staged"]
SETTINGS = [
    "",
    *REQUIRE.values(),
    'exclude = ["tests/**"]\n[proof]\nrequire = true\n',
    'fail-on = "info"\n[proof]\ntests = ["src/*.py"]\n',
    'trace.sources = ["src/*.py"]',
]
PLUGIN = {
    "nagging.py": '''
import os
from zaip_lint.api import Severity, hookimpl, rule

@rule("nagging/mood", Severity.HIGH)
def mood(project):
    """It depends on the environment."""
    if os.environ.get("MOOD"):
        yield project.graph.nodes[0].at().finding("no", "wait")

@hookimpl
def zaip_lint_rules():
    return [mood]
''',
    "nagging-1.dist-info/METADATA": "Name: nagging\nVersion: 1\n",
    "nagging-1.dist-info/entry_points.txt": "[zaip_lint]\nnagging = nagging\n",
}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ZAIP_LINT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder of installed packages, with no plugin in it yet."""
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield tmp_path / "site"
    sys.modules.pop("nagging", None)


def project(root, format=KIRO):
    files = {**format.open_files, **format.done_files, **format.citing(), **REQUIRE, CODE: ""}
    commit(write(root, files))
    return root


def stage(root, files):
    git(write(root, files), "add", "-A")


def is_replayed(root, *options):
    """Runs the hook as the entry point does, and holds its answer to that of a cold run."""
    arguments = [*HOOK, *options]
    with contextlib.chdir(root):
        file = answer_file(arguments)
        if answer := valid_answer(file):
            given = answer["exit_code"], answer["output"], ""
        else:
            done = CliRunner().invoke(cli, arguments, obj=file)
            given = done.exit_code, done.stdout, done.stderr
    cold = run(root, *arguments, "--no-cache")
    assert given == (cold.exit_code, cold.stdout, cold.stderr)
    return answer is not None


@pytest.fixture
def root(tmp_path):
    """A project whose last answer stands."""
    root = project(tmp_path / "project")
    assert [is_replayed(root), is_replayed(root)] == [False, True]
    return root


def change_something(root, format, site, chance):
    match chance.choice(["code"] * 6 + ["record", "test", "settings", "file", "move", "results", "plugin"]):
        case "code":
            comment = chance.choice(["", "", format.citation, "covers: shed#9.9", "REQ-SHED-009"])
            write(root, {CODE: python_test(f"# {comment}", body=f"assert lend({chance.random()})")})
        case "record":
            reworded = format.with_spec_edit(format.line_end, "lend two tools")
            write(root, chance.choice([format.open_files, format.done_files, reworded]))
        case "test":
            skipped = format.citing(mark="@pytest.mark.skip\n")
            write(root, chance.choice([format.citing(), skipped, {TEST_FILE: python_test()}]))
        case "settings":
            write(root, {"zaip-lint.toml": chance.choice(SETTINGS)})
        case "file":
            path = chance.choice(["notes.txt", ".kiro/specs/shed/tasks-2.md", ".kiro/specs/barn/tasks.md"])
            write(root, {path: None if (root / path).exists() else "- [x] 1. Do\n  - _Requirements: 7.7_\n"})
        case "move" if (root / TEST_FILE).exists():
            (root / TEST_FILE).replace(root / chance.choice(["tests/test_moved.py", "tests/moved.txt"]))
        case "results":
            write(root.parent, {"junit.xml": junit(test_lends=chance.choice(["passed", "failure"]))})
        case "plugin":
            is_installed = (site / "nagging.py").exists()
            write(site, dict.fromkeys(PLUGIN) if is_installed else PLUGIN)


def use_git(root, chance):
    for command in chance.choice([[], ["add"], ["add"], ["add", "commit"], ["add", "commit"], ["reset"]]):
        if command == "add":
            git(root, "add", "-A")
        elif command == "commit":
            commit(root)
        elif git(root, "rev-list", "--count", "HEAD") != "1":
            git(root, "reset", "-q", "--soft", "HEAD~")


@pytest.mark.parametrize("format", FORMATS, ids=str)
def test_the_hook_after_random_changes(tmp_path, site, monkeypatch, format):
    chance = random.Random(format.name)
    root = project(tmp_path / "project", format)
    write(tmp_path, {"junit.xml": junit(test_lends="passed")})
    replays = 0
    for _ in range(30):
        change_something(root, format, site, chance)
        monkeypatch.setenv("MOOD", chance.choice(["", "bad"]))
        use_git(root, chance)
        options = chance.choice([[]] * 6 + [["--new-only"], ["--results", "../junit.xml"]])
        replays += is_replayed(root, *options)
    assert replays


@pytest.mark.parametrize("format", FORMATS, ids=str)
def test_a_stop_after_random_changes(tmp_path, site, cache, monkeypatch, format):
    """Two sessions see the same changes, and one of them never has its last review."""
    chance = random.Random(format.name)
    root = project(tmp_path / "project", format)
    reviews, review = [], judging.Judge.review
    monkeypatch.setattr(judging.Judge, "review", lambda judge: reviews.append(1) or review(judge))
    # Files have an identity at once, which is sound where each write also changes the size or the time.
    monkeypatch.setattr("zaip_lint.sources.worktree._FINE_TICK", 0)
    start(root, session="cold")
    [of_cold] = (cache / "agent-sessions").iterdir()
    start(root, session="warm")
    replays = 0
    for _ in range(20):
        time.sleep(0.02)
        change_something(root, format, site, chance)
        monkeypatch.setenv("MOOD", chance.choice(["", "bad"]))
        use_git(root, chance)
        (of_cold / "LastReview").unlink(missing_ok=True)
        reviews.clear()
        assert stop(root, session="warm") == stop(root, session="cold")
        replays += len(reviews) == 1
    assert replays


def test_a_stop_just_after_an_edit_is_not_kept(tmp_path, cache, monkeypatch):
    """A second edit within the same tick of the clock would not show."""
    start(project(tmp_path / "project"))
    monkeypatch.setattr("zaip_lint.sources.worktree._FINE_TICK", 10**12)
    monkeypatch.setattr("zaip_lint.sources.worktree._COARSE_TICK", 10**12)
    assert stop(write(tmp_path / "project", KIRO.open_files)) == {}
    assert not list(cache.rglob("LastReview"))


def test_commits_of_code_alone_get_the_last_answer(root):
    for number in range(2):
        stage(root, {CODE: f"{number}"})
        assert is_replayed(root)
        commit(root)


@pytest.mark.parametrize(
    "files",
    [KIRO.open_files, {TEST_FILE: python_test()}, {"zaip-lint.toml": ""}, {"new.txt": ""}, {CODE: None}],
    ids=["record", "test", "settings", "new path", "deleted path"],
)
@pytest.mark.parametrize("where", ["working tree", "index", "both commit and index", "commit alone"])
def test_a_change_to_what_is_read_gets_a_full_run(root, files, where):
    write(root, files)
    if where == "index":
        git(root, "add", "-A")
    if "commit" in where:
        commit(root)
    if where == "commit alone":
        git(root, "read-tree", "-u", "--reset", "HEAD~")
    assert not is_replayed(root)


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_record_behind_a_link_is_read(root):
    (root / TASKS).rename(root / "plan.txt")
    (root / TASKS).symlink_to("../../../plan.txt")
    commit(root)
    assert [is_replayed(root), is_replayed(root)] == [False, True]
    stage(root, {"plan.txt": "- [ ] 1. Lend\n  - _Requirements: 9.9_\n"})
    assert not is_replayed(root)


def test_a_merge_gets_a_full_run(root):
    write(root, {".git/MERGE_HEAD": git(root, "rev-parse", "HEAD")})
    assert [is_replayed(root), is_replayed(root)] == [False, False]


@pytest.mark.parametrize(
    "options",
    [["--base", "HEAD"], ["--report", "json=../out.json"], ["--format", "github"], ["--fix"], [TASKS]],
    ids=" ".join,
)
def test_a_run_that_reads_or_writes_more_is_not_kept(root, options):
    assert [is_replayed(root, *options), is_replayed(root, *options)] == [False, False]


def test_new_only_is_kept_for_commits_alone(root, monkeypatch):
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    assert [is_replayed(root, "--new-only") for _ in range(2)] == [False, True]
    monkeypatch.delenv("GIT_INDEX_FILE")
    assert [is_replayed(root, "--new-only") for _ in range(2)] == [False, False]


def test_a_root_below_the_top_must_be_named(tmp_path):
    commit(write(tmp_path / "top", {f"app/{path}": text for path, text in KIRO.open_files.items()}))
    assert [is_replayed(tmp_path / "top/app") for _ in range(2)] == [False, False]
    assert [is_replayed(tmp_path / "top", "--root", "app") for _ in range(2)] == [False, True]
    stage(tmp_path / "top", {f"app/{TASKS}": KIRO.done_files[TASKS]})
    assert not is_replayed(tmp_path / "top", "--root", "app")


def test_a_plugin_gets_a_full_run_each_time(root, site):
    write(site, PLUGIN)
    assert [is_replayed(root), is_replayed(root)] == [False, False]


def test_an_archive_on_the_path_may_hold_a_plugin(tmp_path, monkeypatch):
    assert not installation.may_have_plugins()
    monkeypatch.syspath_prepend(write(tmp_path, {"plugins.zip": ""}) / "plugins.zip")
    assert installation.may_have_plugins()


def test_new_libraries_get_a_full_run(root, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(write(tmp_path / "site-packages", {"a.txt": ""}))
    assert not is_replayed(root)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data.replace(b"Passed", b"Failed")])
def test_a_damaged_answer_costs_only_time(root, damage):
    with contextlib.chdir(root):
        file = answer_file(HOOK)
    file.write_bytes(damage(file.read_bytes()))
    assert not is_replayed(root)


def test_the_program_gives_the_same_bytes_and_exit_code_without_importing_the_engine(tmp_path):
    root = project(tmp_path / "project")
    commit(write(root, {TASKS: "- [ ] 1. Prêter\n  - _Requirements: 9.9_\n"}))
    first = spawn(root, *HOOK)
    stage(root, {CODE: "1"})
    command = [sys.executable, "-X", "importtime", "-m", "zaip_lint", *HOOK]
    second = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
    assert (second.returncode, second.stdout) == (1, first.stdout)
    assert "engine.replay" in second.stderr
    assert "click" not in second.stderr and "msgspec" not in second.stderr

    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as unheard:
        unheard.stdout.close()
    assert unheard.returncode == 1


def test_a_stop_after_an_edit_to_code_imports_neither_the_engine_nor_the_command_line(tmp_path):
    root = project(tmp_path / "project")

    def send(*arguments):
        command = [sys.executable, "-X", "importtime", "-m", "zaip_lint", "hook", "claude", *arguments]
        return subprocess.run(
            command, cwd=root, input="{}", capture_output=True, encoding="utf-8", check=True
        )

    send("start")
    write(root, {TASKS: "- [ ] 1. Prêter\n  - _Requirements: 9.9_\n"})
    time.sleep(0.2)
    assert "9.9" in json.loads(send("stop").stdout)["reason"]
    write(root, {CODE: "1"})
    again = send("stop")
    assert "9.9" in json.loads(again.stdout)["systemMessage"]
    assert "agents.review" in again.stderr
    assert "click" not in again.stderr and "engine.pipeline" not in again.stderr
    assert send("stop", "--root", ".").stdout == again.stdout
    assert "nothing was checked" in json.loads(send("halt").stdout)["systemMessage"]

    # A client that names no session starts anew, and the fault is then an old one.
    send("start")
    write(root, {CODE: "22"})
    assert send("stop").stdout == ""
    write(root, {CODE: "333"})
    clean = send("stop")
    assert clean.stdout == ""
    assert "agents.review" in clean.stderr and "msgspec" not in clean.stderr
