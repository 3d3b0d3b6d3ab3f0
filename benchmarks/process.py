"""Runs other programs, free of the user's git and colour settings."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Arguments = Sequence[str | Path]


class BenchmarkError(Exception):
    """A tool could not be set up, or did not do its job, so its figures would mean nothing."""


@dataclass(frozen=True)
class Sample:
    """`peak_bytes` is the resident memory of the largest single process."""

    seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Outcome:
    sample: Sample
    code: int
    stdout: str
    stderr: str

    def require(self, holds: bool, expectation: str) -> None:
        if not holds:
            ending = f"{self.stdout[-1500:]}{self.stderr[-1500:]}"
            raise BenchmarkError(f"expected {expectation}, but it exited {self.code} with:\n{ending}")


def environment(**extra: str) -> dict[str, str]:
    # Without its bytecode a Python tool would be timed compiling itself.
    dropped = ("GIT_", "GITHUB_", "FORCE_COLOR", "PYTHONDONTWRITEBYTECODE", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return {**kept, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "NO_COLOR": "1", **extra}


def timed(command: Arguments, folder: Path, stdin: str = "", /, **variables: str) -> Outcome:
    with tempfile.TemporaryDirectory() as scratch:
        figures = Path(scratch, "figures")
        stopwatch: Arguments = [sys.executable, "-I", "-S", Path(__file__).with_name("stopwatch.py"), figures]
        done = call([*stopwatch, *command], folder, stdin, **variables)
        seconds, peak, code = figures.read_text(encoding="utf-8").split()
    return Outcome(Sample(float(seconds), int(peak)), int(code), done.stdout, done.stderr)


def call(
    command: Arguments, folder: Path, stdin: str = "", /, **variables: str
) -> subprocess.CompletedProcess[str]:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment(**variables),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BenchmarkError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        raise BenchmarkError(f"{command[0]} exited {done.returncode}:\n{done.stderr[-1500:]}")
    return done


def git(root: Path, *arguments: str) -> None:
    # Housekeeping in the background would take a core from whatever is timed next.
    settings = (
        "user.name=benchmark",
        "user.email=benchmark@example.invalid",
        "gc.auto=0",
        "maintenance.auto=0",
    )
    call(["git", *(word for setting in settings for word in ("-c", setting)), *arguments], root)


def commit_all(root: Path) -> None:
    """Commit everything and pack it, as in a fresh clone."""
    git(root, "init", "-q")
    git(root, "add", "-A")
    git(root, "commit", "-q", "-m", "Generated")
    git(root, "repack", "-adq", "--window=0")
