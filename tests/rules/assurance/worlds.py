"""Small projects with one subject and its proof, checked in memory."""

import json
from functools import cache

from zaip_lint.dialects.zaip.assurance import assurance
from zaip_lint.engine.job import Job, Options
from zaip_lint.engine.pipeline import check
from zaip_lint.engine.registry import load_registry
from zaip_lint.model.memo import Memo
from zaip_lint.sources.memory import MemorySource

FINAL, EARLIER = "b7d20c5e91af", "a41c9e2f7b30"
ONE, TWO = "AC-X-001-01", "AC-X-001-02"
REQUIREMENTS = f"""---
schema_version: 2
id: REQUIREMENTS-X
area: x
title: X
status: active
version: 1
---
## REQ-X-001 Two things
- {ONE}: one
- {TWO}: two
"""
FOLDERS = {"VAL": "validation", "EVD": "evidence", "CHG": "change"}
PLAN = {"revision": 1, "title": "A plan"}
OUTCOMES = [{"id": "OUT-1", "statement": "One."}, {"id": "OUT-2", "statement": "Two."}]

# Each row of the table: the subject, and the least proof that satisfies it.
ROWS = {
    "lite": ("TASK-1", {"risk": "lite"}, ["inspection"]),
    "base": ("TASK-1", {"write_scopes": ["a"]}, ["unit", "inspection"]),
    "elevated": ("TASK-1", {"write_scopes": ["a", "b"]}, ["unit", "inspection", "static-analysis"]),
    "critical": ("TASK-1", {"risk": "critical"}, ["unit", "quality-review", "inspection"]),
    "SPEC": ("SPEC-1", {**PLAN, "objective": "x"}, ["integration", "spec-review", "quality-review"]),
    "PRD": (
        "PRD-1",
        {**PLAN, "problem": "x", "outcomes": OUTCOMES},
        ["cross-spec-e2e", "spec-review", "quality-review"],
    ),
}
_registry = cache(load_registry)


def outcome_of(files):
    data = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
    return check(Job(source=MemorySource(data), options=Options(select=("assurance",))), _registry(), Memo())


class World:
    """A row's subject with exactly the proof that it needs. `world["VAL-1"]` is a record's fields."""

    def __init__(self, row, **fields):
        self.id, own, modalities = ROWS[row]
        self.records, self.files = {}, {".agents/requirements/x.md": REQUIREMENTS}
        self.work(self.id, **{**own, **fields})
        for modality in modalities:
            self.validation(modality)
        if row == "critical":
            self.evidence("VAL-1", modality="mutation", acceptance_ids=[ONE])
            self.evidence("VAL-1", modality="rollback", acceptance_ids=[TWO])
        else:
            for id in self.ids("VAL"):
                self.evidence(id, outcome_ids=["OUT-1", "OUT-2"] if row == "PRD" else [])

    def __getitem__(self, id):
        return self.records[id]

    def ids(self, *prefixes):
        return [id for id in self.records if id.startswith(prefixes)]

    def add(self, id, **fields):
        self.records[id] = {"schema_version": 2, "id": id, **fields}
        return id

    def work(self, id, **fields):
        usual = {"status": "done", "requirement_ids": ["REQ-X-001"], "author": "Ann", "final_commit": FINAL}
        return self.add(id, **{**usual, **({"change_id": None} if id.startswith("TASK") else {}), **fields})

    def run(self, id, **fields):
        usual = {"phase": "execution", "entrypoint": "execution", "storage_mode": "compact"}
        self.records[id] = {"schema_version": 2, "run_id": id, **usual, **fields}

    def validation(self, modality, **fields):
        usual = {"subject_id": self.id, "status": "approved", "commit": FINAL, "verifier": "Bo"}
        return self.add(
            self._next("VAL"), **{**usual, "modality": modality, "acceptance_ids": [ONE, TWO], **fields}
        )

    def evidence(self, validation, **fields):
        usual = {key: self[validation][key] for key in ("subject_id", "modality")}
        usual |= {"status": "approved", "locator": "https://ci.example/1", "validation_id": validation}
        return self.add(self._next("EVD"), **{**usual, **fields})

    def remove(self, *ids):
        for id in ids:
            del self.records[id]

    def outcome(self):
        files = dict(self.files)
        for id, fields in self.records.items():
            prefix = id.partition("-")[0]
            files[f".agents/records/{FOLDERS.get(prefix, prefix.lower())}/2026/03/{id}.json"] = json.dumps(
                fields
            )
        return outcome_of(files)

    def findings(self):
        return [finding for finding in self.outcome().result.findings if finding.subject == self.id]

    def rules(self):
        return sorted(finding.rule.removeprefix("assurance/") for finding in self.findings())

    def not_checked(self):
        return {n.rule.removeprefix("assurance/"): n.reason for n in self.outcome().result.not_checked}

    def assessment(self):
        project = self.outcome().project
        return assurance(project).of(project.graph.find(self.id, "zaip"))

    def _next(self, prefix):
        return f"{prefix}-{max((int(id[4:]) for id in self.ids(prefix)), default=0) + 1}"
