"""A warm run gives byte for byte what a cold one does, whatever has happened to the project or the cache."""

import os
import random
import subprocess
import sys
import time

import pytest

from benchmarks.generate import generate, write_files
from benchmarks.synthetic.spec_folders import kiro_files
from tests.support import commit, edit, git, record, registry, run, shop, spawn, write
from zaip_lint.engine import reader, workers
from zaip_lint.engine.job import Job, ReadOptions
from zaip_lint.engine.pipeline import check
from zaip_lint.model.memo import Memo
from zaip_lint.sources.worktree import WorkingTree

CONFIGURATIONS = [
    "",
    'status.open = ["done"]',
    'exclude = ["**/run/**"]',
    'assurance.default-risk = "critical"',
]
CONFIGURATIONS += ['trace.sources = ["reports/*"]', 'severity.trace = "info"']


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ZAIP_LINT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def root(tmp_path):
    edit(record(shop(tmp_path / "shop"), "TASK-0004"), "[TASK-0002]", "[TASK-0020]")
    return tmp_path / "shop"


@pytest.fixture
def paths_read(monkeypatch):
    paths, read_file = [], reader.read_file
    monkeypatch.setattr(reader, "read_file", lambda *given: paths.append(given[1]) or read_file(*given))
    return paths


def let_the_clock_tick():
    """Until then, a file's times are not trusted to stand for its content."""
    time.sleep(0.11)


def assert_warm_equals_cold(root, *arguments):
    warm, cold = (
        run(root, "check", "--format", "json", *arguments, *extra) for extra in ([], ["--no-cache"])
    )
    assert (warm.exit_code, warm.stdout, warm.stderr) == (cold.exit_code, cold.stdout, cold.stderr)
    assert warm.exit_code in (0, 1), warm.stderr


def change_something(root, chance):
    files = sorted(
        p for folder in (".agents/records", "reports") for p in (root / folder).rglob("*") if p.is_file()
    )
    path, other = chance.sample(files, 2)
    match chance.choice(["edit", "stealthy edit", "stealthy edit", "swap", "rename", "delete", "configure"]):
        case "edit":
            path.write_bytes(path.read_bytes()[: chance.randrange(200)])
        case "stealthy edit":
            before = path.stat()
            path.write_bytes(path.read_bytes().replace(b"-000", b"-009", 2).replace(b"cart", b"kart"))
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        case "swap":
            os.replace(path, other)
        case "rename":
            path.rename(other.parent / f"TASK-{chance.randrange(9999)}{path.suffix}")
        case "delete":
            path.unlink()
        case "configure":
            write(root, {"zaip-lint.toml": chance.choice(CONFIGURATIONS)})


# covers: PROMISE-8
@pytest.mark.parametrize("seed", range(3))
def test_random_changes(root, seed):
    chance = random.Random(seed)
    commit(root)
    for _ in range(12):
        change_something(root, chance)
        if chance.random() < 0.6:
            let_the_clock_tick()
        if chance.random() < 0.4:
            git(root, "add", "-A")
        assert_warm_equals_cold(
            root, *chance.choice([[], [], ["--staged"], ["--base", "HEAD", "--new-only"]])
        )


def test_an_edit_that_keeps_size_and_time_is_seen(root):
    task = record(root, "TASK-0004")
    let_the_clock_tick()
    assert run(root, "check").exit_code == 1
    before = task.stat()
    edit(task, "TASK-0020", "TASK-0002")
    os.utime(task, ns=(before.st_atime_ns, before.st_mtime_ns))
    let_the_clock_tick()
    assert run(root, "check").exit_code == 0


def test_only_new_content_is_read_whatever_the_source(root, paths_read):
    commit(root)
    run(root, "check")
    paths_read.clear()
    edit(record(root, "TASK-0004"), "TASK-0020", "TASK-0002")
    run(root, "check", "--staged")
    run(root, "check", "--base", "HEAD", "--new-only")
    assert paths_read == [".agents/records/task/2026/03/TASK-0004.md"]


# covers: PROMISE-10
def test_no_cache_writes_none_and_check_writes_nothing_in_the_project(root, cache):
    before = sorted(root.rglob("*"))
    run(root, "check", "--no-cache")
    assert not cache.exists()
    run(root, "check")
    assert len(list(cache.iterdir())) == 1
    assert sorted(root.rglob("*")) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"TASK-0020", b"TASK-0002"),
    ],
)
def test_a_damaged_cache_costs_only_time(root, cache, damage):
    run(root, "check")
    [file] = cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert_warm_equals_cold(root)


def test_a_cache_that_cannot_be_written_costs_only_time(root, cache):
    cache.write_text("a file where the folder should be")
    assert_warm_equals_cold(root)


def test_new_code_starts_a_new_cache(root, tmp_path, monkeypatch, paths_read):
    monkeypatch.syspath_prepend(write(tmp_path / "site-packages", {"a.txt": ""}))
    run(root, "check")
    first = len(paths_read)
    os.utime(tmp_path / "site-packages", (0, 0))
    run(root, "check")
    assert len(paths_read) == 2 * first


def test_runs_at_once_leave_later_results_right(root):
    command = [sys.executable, "-m", "zaip_lint", "check"]
    racing = [subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) for _ in range(3)]
    assert len({process.communicate()[0] for process in racing}) == 1
    assert_warm_equals_cold(root)


def test_a_run_killed_while_it_writes_leaves_later_results_right(root, cache):
    spawn(root, "check")
    edit(record(root, "TASK-0004"), "TASK-0020", "TASK-0002")
    dying = "import os; os.replace = lambda *paths: os._exit(9); from zaip_lint.cli import main; main()"
    assert (
        subprocess.run([sys.executable, "-c", dying, "check"], cwd=root, capture_output=True).returncode == 9
    )
    assert len(list(cache.iterdir())) == 2
    assert spawn(root, "check").returncode == 0


@pytest.mark.parametrize(("files", "in_workers"), [(15, False), (60, True)])
def test_a_few_long_documents_are_worth_workers(tmp_path, monkeypatch, paths_read, files, in_workers):
    write_files(tmp_path / "long", kiro_files(files, seed=0))
    monkeypatch.setattr("zaip_lint.engine.job._WORTH_WORKERS", 600)
    job = Job(source=WorkingTree(tmp_path / "long", None))
    assert check(job, registry(), Memo(), ReadOptions(workers=2)).result.files == files
    assert (len(paths_read) < files) == in_workers


def test_worker_processes_give_the_same_result(tmp_path, monkeypatch, paths_read):
    generate(tmp_path / "large", 200, variant="dangling")
    monkeypatch.setattr("zaip_lint.engine.job._WORTH_WORKERS", 1)
    monkeypatch.setattr(workers, "_BATCH_FILES", 20)
    job = Job(source=WorkingTree(tmp_path / "large", None))
    together = check(job, registry(), Memo(), ReadOptions(workers=2)).result
    assert len(paths_read) < together.files
    assert together == check(job, registry(), Memo()).result
