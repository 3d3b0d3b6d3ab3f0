"""StrictDoc. It has no command that only checks, so it exports JSON, which spares it rendering pages."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from benchmarks.contender import Command, Settings
from benchmarks.generate import write_files
from benchmarks.install import python_program
from benchmarks.process import Outcome, timed
from benchmarks.synthetic.linked_items import linked_items, strictdoc_files

VERSION = "0.33.0"


@dataclass
class StrictDoc(Command):
    peer = "strictdoc"

    cached: bool = False

    @property
    def label(self) -> str:
        return f"StrictDoc {VERSION}, {'cached, one item edited' if self.cached else 'cold'}"

    def set_up(self, folder: Path, settings: Settings) -> None:
        super().set_up(folder, settings)
        if self.cached:
            self.verify(self.run())

    def prepare(self, settings: Settings) -> None:
        self.program = python_program(settings.environments, self.peer, VERSION)
        files = strictdoc_files(linked_items(self.size, settings.seed))
        write_files(self.root, files)
        self.last_document = max(files)

    def fault(self) -> tuple[str, str, str, str]:
        return self.last_document, "VALUE: REQ-", "VALUE: PLANTED-", "PLANTED-"

    def before_timing(self) -> None:
        if self.cached:
            self.edit(self.last_document, "\nSTATEMENT: >>>\n", "\nSTATEMENT: >>>\nEdited. ")
        shutil.rmtree(self.root / ("output/json" if self.cached else "output"), ignore_errors=True)

    def run(self) -> Outcome:
        return timed([self.program, "export", ".", "--formats", "json"], self.root)

    def verify(self, outcome: Outcome) -> None:
        outcome.require(outcome.code == 0, "a pass")
        exported = (self.root / "output/json/index.json").read_text(encoding="utf-8")
        outcome.require(exported.count('"UID": ') == self.size, f"an export of {self.size} items")
