"""What tests in every folder need: scratch files, real git repositories and outside material."""

import contextlib
import functools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from zaip_lint.cli import cli
from zaip_lint.engine.job import Job, Options
from zaip_lint.engine.loading import load_project
from zaip_lint.engine.pipeline import check
from zaip_lint.engine.registry import load_registry
from zaip_lint.model.memo import Memo
from zaip_lint.sources.memory import MemorySource
from zaip_lint.sources.worktree import WorkingTree

CHECKOUT = Path(__file__).resolve().parent.parent
SHARED = CHECKOUT.parent / "shared"
SHOP = CHECKOUT / "examples" / "shop"

needs_stopwatch = pytest.mark.skipif(sys.platform == "win32", reason="the stopwatch needs wait4")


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


def shop(root):
    """A copy of the valid example project, to change."""
    shutil.copytree(SHOP, root, dirs_exist_ok=True)
    return root


def record(root, id):
    """The file of one of the example's records."""
    [path] = [path for path in (root / ".agents/records").rglob(f"{id}.*") if path.stem == id]
    return path


def edit(path, old, new):
    data = path.read_bytes()
    assert old.encode() in data, f"{old!r} is not in {path}"
    path.write_bytes(data.replace(old.encode(), new.encode()))


def run(root, *arguments):
    """The command line, in this process, started in a folder. Gives `exit_code`, `stdout` and `stderr`."""
    with contextlib.chdir(root):
        return CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)


def spawn(root, *arguments, **options):
    """The command line, in a process of its own."""
    command = [sys.executable, "-m", "zaip_lint", *map(str, arguments)]
    return subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", **options)


def checked(root, *arguments):
    """The JSON report of `check`."""
    done = run(root, "check", "--format", "json", *arguments)
    assert done.exit_code in (0, 1), done.stderr
    return json.loads(done.stdout)


def found(root, *arguments):
    """Each finding of `check`, as `rule file:line:column`."""
    findings = checked(root, *arguments)["findings"]
    return [f"{f['rule']} {f['path'].rpartition('/')[2]}:{f['line']}:{f['column']}" for f in findings]


@functools.cache
def registry():
    return load_registry()


def result_of(files, *plugins, **options):
    """The result of checking files that exist only in memory."""
    source = MemorySource(
        {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
    )
    job = Job(source=source, options=Options(**options))
    return check(job, load_registry(plugins) if plugins else registry(), Memo()).result


def project_of(root):
    return load_project(WorkingTree(root, None), registry(), Memo())


def options_of(name):
    """The options of a command, and of its subcommands."""
    command = cli.get_command(None, name)
    names = command.list_commands(None) if hasattr(command, "list_commands") else ()
    commands = [command, *(command.get_command(None, inner) for inner in names)]
    return {
        option for c in commands for parameter in c.params for option in parameter.opts if option[0] == "-"
    }
