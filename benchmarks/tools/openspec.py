"""The official OpenSpec validator, with its telemetry off."""

import json

from benchmarks.contender import Command, Settings
from benchmarks.generate import write_files
from benchmarks.install import node_program
from benchmarks.process import Outcome, commit_all, timed
from benchmarks.synthetic.openspec_tree import duplicate_requirement, openspec_files

VERSION = "1.13.2"


class OpenSpec(Command):
    peer = "openspec"
    label = f"OpenSpec {VERSION}"

    def prepare(self, settings: Settings) -> None:
        self.program = node_program(settings.environments, "@fission-ai/openspec", VERSION)
        files = openspec_files(self.size, settings.seed)
        write_files(self.root, files)
        commit_all(self.root)
        self.planted = duplicate_requirement(files)
        self.items = self.size + sum(path.endswith("/proposal.md") for path in files)

    def fault(self) -> tuple[str, str, str, str]:
        return self.planted

    def run(self) -> Outcome:
        command = [str(self.program), "validate", "--all", "--strict", "--json"]
        settings = str(self.root.parent / "settings")
        return timed(command, self.root, OPENSPEC_TELEMETRY="0", DO_NOT_TRACK="1", XDG_CONFIG_HOME=settings)

    def verify(self, outcome: Outcome) -> None:
        outcome.require(outcome.code == 0, "a pass")
        outcome.require(
            len(json.loads(outcome.stdout)["items"]) == self.items, f"{self.items} specs and changes"
        )
