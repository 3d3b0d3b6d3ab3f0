"""What a run costs, and what becomes of one that is slow or fails."""

import os
import subprocess

import pytest

from benchmarks.cases.editor import Latency
from benchmarks.contender import Settings
from tests.lsp.editor import file_of
from tests.support import edit, needs_stopwatch, record, write
from zaip_lint.engine.registry import load_registry
from zaip_lint.lsp.analysis import Analyser
from zaip_lint.lsp.buffer import Buffer
from zaip_lint.sources.worktree import WorkingTree

BROKEN = "trace/unknown-reference TASK-0004.md:8 TASK-0020"
PLUGIN = '''
import os, time
from zaip_lint.api import Severity, hookimpl, rule

def titled(project, title):
    return any(node.title == title for node in project.graph.nodes)

@rule("moody/first", Severity.HIGH)
def first(project):
    """Prints; and fails or waits on certain titles."""
    print("noise", flush=True)
    assert not titled(project, "boom")
    if titled(project, "slow"):
        print("waiting", flush=True)
        while not os.path.exists(os.environ["GATE"]):
            time.sleep(0.01)

@rule("moody/second", Severity.HIGH)
def second(project):
    """Shows how far a run got."""
    if titled(project, "slow"):
        print("went on", flush=True)

@hookimpl
def zaip_lint_rules():
    return [first, second]
'''


@pytest.fixture
def moody(start, root, tmp_path):
    files = {
        "moody.py": PLUGIN,
        "moody-1.dist-info/METADATA": "Name: moody\nVersion: 1\n",
        "moody-1.dist-info/entry_points.txt": "[zaip_lint]\nmoody = moody\n",
    }
    edit(record(root, "TASK-0004"), "[TASK-0002]", "[TASK-0020]")
    site = write(tmp_path / "site", files)
    editor = start(root, env={"PYTHONPATH": str(site), "GATE": str(tmp_path / "gate")})
    assert editor.squiggles() == [BROKEN]
    return editor


def test_a_plugin_that_prints_or_crashes_does_not_end_the_server(moody, root):
    moody.type(record(root, "TASK-0004"), "Send receipts", "boom")
    assert moody.squiggles() == []
    [complaint] = moody.said("window/showMessage")
    assert "is not checked: the rule `moody/first` failed" in complaint["message"]
    moody.type(record(root, "TASK-0004"), "boom", "Calm")
    assert moody.squiggles() == [BROKEN]


def test_a_slow_run_holds_nothing_up_and_is_dropped_when_superseded(moody, root, tmp_path):
    task = record(root, "TASK-0004")
    moody.type(task, "Send receipts", "slow\nspec_id: SPEC-0009")
    while "waiting" not in moody.log:
        assert moody.ask("completion", task, "risk: ‸")["items"]
    moody.type(task, "slow\nspec_id: SPEC-0009", "Fast")
    moody.type(task, "in-progress", "doen")
    moody.wait_until(lambda: len(moody.shown[task]) == 2)
    (tmp_path / "gate").touch()

    assert moody.squiggles() == ["contract/unknown-value TASK-0004.md:6 doen", BROKEN]
    published = moody.said("textDocument/publishDiagnostics")
    assert {file_of(params["uri"]) for params in published} == {task}
    assert "SPEC-0009" not in str(published)
    assert "went on" not in moody.log


def test_a_keystroke_lists_and_stats_nothing_and_a_look_sees_each_change(root, monkeypatch):
    task = record(root, "TASK-0004")
    path = task.relative_to(root).as_posix()
    analyser = Analyser(root, load_registry(), "utf-16")

    def rules_found(old, new):
        buffer = Buffer(task.as_uri(), task.read_text(encoding="utf-8").replace(old, new), 1, unsaved=True)
        return [f.rule for f in analyser.analyse({path: buffer}, lambda: None).findings]

    # A file has no identity in the instant after it is written.
    fresh = WorkingTree(root, None)
    while not all(map(fresh.identity, fresh.paths)):
        pass
    assert analyser.look()
    assert rules_found("Send", "Mail") == []
    assert not analyser.look()
    with monkeypatch.context() as patch:
        for module, name in ((os, "scandir"), (os, "lstat"), (subprocess, "Popen")):
            patch.delattr(module, name)
        found = rules_found("TASK-0002", "TASK-0020")
    assert found == ["trace/unknown-reference"]
    for old, new in (("CHG-0003", "CHG-0033"), ("CHG-0033", "CHG-0003")):
        edit(record(root, "CHG-0003"), old, new)
        assert analyser.look()
        assert ("trace/unknown-reference" in rules_found("Send", "Mail")) == (new == "CHG-0033")


@needs_stopwatch
def test_the_benchmark_sees_both_of_its_planted_faults(tmp_path):
    typist = Latency(100, cross_file=True)
    typist.set_up(tmp_path, Settings(tmp_path, tmp_path, seed=0))
    pairs, peak = typist.type(3)
    assert len(pairs) == 3
    assert all(own < both for own, both in pairs)
    assert peak > 0
