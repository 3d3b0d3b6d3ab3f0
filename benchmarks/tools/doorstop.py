"""Doorstop, validating only: the options turn off all that would have it rewrite or stamp files."""

from benchmarks.contender import Command, Settings
from benchmarks.generate import write_files
from benchmarks.install import python_program
from benchmarks.process import Outcome, commit_all, timed
from benchmarks.synthetic.linked_items import doorstop_files, linked_items

VERSION = "3.2"
_OPTIONS = ("--no-reformat", "--no-suspect-check", "--no-review-check", "--error-all")


class Doorstop(Command):
    peer = "doorstop"
    label = f"Doorstop {VERSION}"

    def prepare(self, settings: Settings) -> None:
        self.program = python_program(settings.environments, self.peer, VERSION)
        files = doorstop_files(linked_items(self.size, settings.seed))
        write_files(self.root, files)
        commit_all(self.root)
        self.last_item = max(files)

    def fault(self) -> tuple[str, str, str, str]:
        return self.last_item, "- REQ-", "- REQ-9", "no item with UID: REQ-9"

    def run(self) -> Outcome:
        return timed([self.program, *_OPTIONS], self.root)

    def verify(self, outcome: Outcome) -> None:
        # It prints no count, but with warnings as errors a parent whose children went unread would fail.
        outcome.require(outcome.code == 0 and "TASK" in outcome.stdout, "a pass of both documents")
