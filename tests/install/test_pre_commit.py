import os
import subprocess
import sys

import pytest

from tests.support import commit, edit, git, record, shop, write

pytestmark = pytest.mark.xdist_group("install")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Both hooks share the environment that pre-commit builds here."""
    return tmp_path_factory.mktemp("pre-commit")


@pytest.fixture
def root(tmp_path):
    return shop(tmp_path / "project")


@pytest.fixture
def install(clone, home, root):
    """Installs a hook from a git URL, and gives a function that commits through it."""
    environment = {**os.environ, "PRE_COMMIT_HOME": str(home)}

    def try_to_commit():
        command = ["git", "commit", "-am", "change"]
        done = subprocess.run(command, cwd=root, env=environment, capture_output=True, encoding="utf-8")
        return done.returncode == 0, done.stdout + done.stderr

    def install(id):
        rev = git(clone, "rev-parse", "HEAD")
        hook = f"repos: [{{repo: '{clone.as_uri()}', rev: '{rev}', hooks: [id: {id}]}}]"
        commit(write(root, {".pre-commit-config.yaml": hook}))
        subprocess.run([sys.executable, "-m", "pre_commit", "install"], cwd=root, env=environment, check=True)
        return try_to_commit

    return install


def test_real_pre_commit_refuses_broken_records_and_passes_mended_ones(root, install):
    try_to_commit = install("zaip-lint")
    task = record(root, "TASK-0004")
    edit(task, "[TASK-0002]", "[TASK-0020]")
    passed, said = try_to_commit()
    assert not passed
    assert said.count("TASK-0004 cites TASK-0020, which does not exist") == 1

    edit(task, "depends_on: [TASK-0020]", "dependsOn: [TASK-0002]")
    passed, said = try_to_commit()
    assert passed, said
    assert "contract/misspelled-key" in said

    git(root, "rm", "-q", record(root, "CHG-0003"))
    passed, said = try_to_commit()
    assert not passed
    assert "TASK-0004 cites CHG-0003, which does not exist" in said

    edit(task, "CHG-0003", "null")
    passed, said = try_to_commit()
    assert passed, said


def test_the_fixing_hook_stops_the_commit_until_its_fix_is_staged(root, install):
    try_to_commit = install("zaip-lint-fix")
    change = record(root, "CHG-0003")
    edit(change, "[TASK-0004]", "[] # receipts")
    passed, said = try_to_commit()
    assert not passed
    assert "fixed trace/one-sided-link" in said
    assert "task_ids: [TASK-0004] # receipts" in change.read_text("utf-8")

    passed, said = try_to_commit()
    assert passed, said
    assert git(root, "status", "--porcelain") == ""
