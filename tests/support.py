"""What tests in every folder need: scratch files, real git repositories and outside material."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parent.parent
SHARED = CHECKOUT.parent / "shared"


def missing(reason):
    """Skip for want of something outside the project; under CI, where all of it must be there, fail."""
    if os.environ.get("ZAIP_LINT_TEST_ALL"):
        pytest.fail(reason)
    pytest.skip(reason)


def shared(relative):
    path = SHARED / relative
    if not path.exists():
        missing(f"needs ../shared/{relative}")
    return path


def program(name):
    return shutil.which(name) or missing(f"needs the program {name}")


def write(root, files):
    """Write text or bytes, exactly as given, by relative path; None deletes."""
    for relative, content in files.items():
        path = root / relative
        if content is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def git(root, *arguments):
    done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def commit(root, message="change"):
    """Commit everything, in a new repository if need be, and give the commit's ID."""
    if not (root / ".git").exists():
        git(root, "init", "-q", "-b", "main")
    git(root, "add", "-A")
    git(root, "commit", "-q", "--allow-empty", "-m", message)
    return git(root, "rev-parse", "HEAD")
