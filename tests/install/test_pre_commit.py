import os
import subprocess
import sys

import pytest

from tests.support import commit, edit, git, record, shop, write

pytestmark = pytest.mark.xdist_group("install")


def test_real_pre_commit_refuses_broken_records_and_passes_mended_ones(clone, tmp_path):
    root = shop(tmp_path / "project")
    rev = git(clone, "rev-parse", "HEAD")
    hook = f"repos: [{{repo: '{clone.as_uri()}', rev: '{rev}', hooks: [id: zaip-lint]}}]"
    commit(write(root, {".pre-commit-config.yaml": hook}))
    environment = {**os.environ, "PRE_COMMIT_HOME": str(tmp_path / "pre-commit")}
    subprocess.run([sys.executable, "-m", "pre_commit", "install"], cwd=root, env=environment, check=True)

    def try_to_commit():
        done = subprocess.run(
            ["git", "commit", "-am", "change"],
            cwd=root,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        return done.returncode == 0, done.stdout + done.stderr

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
