"""check-jsonschema, with ZAIP's published schema, on the records of the `yaml` variant."""

import json

from benchmarks.contender import Command, Settings
from benchmarks.generate import generate
from benchmarks.install import python_program
from benchmarks.process import BenchmarkError, Outcome, timed
from benchmarks.synthetic.draft import Variant

VERSION = "0.40.0"


class CheckJsonschema(Command):
    peer = "check-jsonschema"
    label = f"check-jsonschema {VERSION}"

    def prepare(self, settings: Settings) -> None:
        if not settings.schema.is_file():
            raise BenchmarkError(f"no schema at {settings.schema}; name ZAIP's published one with --schema")
        self.schema = settings.schema
        self.program = python_program(settings.environments, self.peer, VERSION)
        self.project = generate(self.root, self.size, seed=settings.seed, variant=Variant.YAML)

    def fault(self) -> tuple[str, str, str, str]:
        return self.project.tasks[-1], "change_id:", "planted:", "'change_id' is a required property"

    def run(self) -> Outcome:
        options = ["--schemafile", str(self.schema), "--output-format", "json", "-vv"]
        return timed([self.program, *options, *self.project.records], self.root)

    def verify(self, outcome: Outcome) -> None:
        outcome.require(outcome.code == 0, "a pass")
        outcome.require(len(json.loads(outcome.stdout)["checked_paths"]) == self.size, f"{self.size} files")
