"""zaip-lint as installed beside this Python, or at an earlier commit, with the default output."""

import re
import shutil
import sys
import time
from abc import abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from benchmarks.contender import Command, Settings
from benchmarks.generate import generate, write_files
from benchmarks.install import revision_python
from benchmarks.process import Outcome, commit_all, git, timed
from benchmarks.synthetic.draft import Variant
from benchmarks.synthetic.openspec_tree import duplicate_requirement, openspec_files

EARLIER = "9caef06"

_LONGEST_TICK = 2
_SUMMARY = re.compile(r"^(?:Passed|Failed): (no|\d+) .* in \d+ files? (\d+) records?", re.MULTILINE)


@dataclass
class Check(Command):
    earlier: bool = field(default=False, kw_only=True)

    options: ClassVar[tuple[str, ...]] = ()
    findings = 0
    least_records = 0

    @property
    def peer(self) -> str:
        return EARLIER if self.earlier else ""

    @property
    @abstractmethod
    def state(self) -> str: ...

    @property
    def label(self) -> str:
        return f"zaip-lint at {EARLIER}, {self.state}" if self.earlier else f"zaip-lint, {self.state}"

    def set_up(self, folder: Path, settings: Settings) -> None:
        self.python = str(revision_python(settings.environments, EARLIER)) if self.earlier else sys.executable
        super().set_up(folder, settings)

    def write(self, path: str, text: str) -> None:
        super().write(path, text)
        git(self.root, "add", path)

    def run(self) -> Outcome:
        return self.run_command("check", *self.options)

    def run_command(self, *arguments: str, stdin: str = "") -> Outcome:
        command = [self.python, "-m", "zaip_lint", *arguments]
        # As for most users, the folder is not named: finding it is a tenth of the quickest runs.
        cache = str(self.root.parent / "cache")
        return timed(command, self.root, stdin, HOME=cache, XDG_CACHE_HOME=cache, ZAIP_LINT_CACHE_DIR="")

    def before_timing(self) -> None:
        shutil.rmtree(self.root.parent / "cache", ignore_errors=True)

    def verify(self, outcome: Outcome) -> None:
        summary = _SUMMARY.search(outcome.stdout.replace(",", ""))
        outcome.require(
            summary is not None
            and outcome.code == bool(self.findings)
            and summary[1] == str(self.findings or "no")
            and int(summary[2]) >= self.least_records,
            f"{self.findings} findings in at least {self.least_records} records",
        )


@dataclass
class Cold(Check):
    variant: Variant = Variant.MIXED

    @property
    def state(self) -> str:
        return f"cold, {self.variant}"

    def prepare(self, settings: Settings) -> None:
        self.project = generate(self.root, self.size, seed=settings.seed, variant=self.variant)
        self.least_records = len(self.project.records)
        if self.variant is Variant.DANGLING:
            self.findings = len(self.project.records)
        commit_all(self.root)

    def fault(self) -> tuple[str, str, str, str]:
        return (
            self.project.tasks[-1],
            "requirement_ids: [",
            "requirement_ids: [REQ-PLANTED-001, ",
            "REQ-PLANTED-001",
        )

    def retitle(self, path: str) -> None:
        self.edit(path, "title: ", "title: Now ")


class PullRequest(Cold):
    state = "cold, against a base"
    options = ("--base", "HEAD~1", "--new-only")

    def prepare(self, settings: Settings) -> None:
        super().prepare(settings)
        tasks = self.project.tasks
        for path in tasks[:: max(1, len(tasks) // 10)][:10]:
            self.retitle(path)
        git(self.root, "commit", "-q", "-m", "Reword ten Tasks")


class Hook(Cold):
    state = "hook, one record edited"
    options: ClassVar[tuple[str, ...]] = ("--staged",)

    def set_up(self, folder: Path, settings: Settings) -> None:
        super().set_up(folder, settings)
        # The cache still holds the planted fault; the hook of an earlier commit would have left it current.
        self.verify(self.run())

    def before_timing(self) -> None:
        git(self.root, "commit", "-q", "--allow-empty", "-m", "Earlier work")
        self.stage_work()

    def stage_work(self) -> None:
        self.retitle(self.project.tasks[-1])


class OneRuleHook(Hook):
    """What is left with no base to read and almost nothing to judge: no tuning of rules can go below it."""

    state = "hook, one record edited, one rule"
    options = ("--staged", "--select", "trace/unknown-reference")


class CodeOnlyHook(Hook):
    state = "hook, no record edited"
    commits = 0

    def prepare(self, settings: Settings) -> None:
        # There from the start, so that every timed commit is an edit.
        (self.root / "index.ts").touch()
        super().prepare(settings)

    def stage_work(self) -> None:
        self.commits += 1
        self.write("index.ts", f"export const build = {self.commits};\n")


class CodeOnlyStop(CodeOnlyHook):
    """A later stop of a session: its first one always runs the rules."""

    state = "agent's stop, no record edited"

    def set_up(self, folder: Path, settings: Settings) -> None:
        self.python, self.root = sys.executable, folder / "project"
        self.root.mkdir()
        self.prepare(settings)
        self.verify(self.send("start"))
        path, right, wrong, sign = self.fault()
        original = self.edit(path, right, wrong)
        outcome = self.run()
        outcome.require(sign in outcome.stdout, f"a report of {sign}")
        self.write(path, original)
        # No answer is kept while a record may still change within the tick of its file's clock.
        time.sleep(_LONGEST_TICK)
        self.measure()

    def before_timing(self) -> None:
        self.stage_work()

    def run(self) -> Outcome:
        return self.send("stop")

    def send(self, event: str) -> Outcome:
        return self.run_command("hook", "claude", event, stdin='{"session_id": "benchmark"}')

    def verify(self, outcome: Outcome) -> None:
        outcome.require(outcome.code == 0 and not outcome.stdout, "no objection and no note")


class OnOpenSpec(Check):
    state = "cold, OpenSpec tree"

    def prepare(self, settings: Settings) -> None:
        files = openspec_files(self.size, settings.seed)
        write_files(self.root, files)
        commit_all(self.root)
        self.planted = duplicate_requirement(files)
        specs = (text for path, text in files.items() if path.startswith("openspec/specs/"))
        self.least_records = sum(text.count("### Requirement:") for text in specs)

    def fault(self) -> tuple[str, str, str, str]:
        return self.planted
