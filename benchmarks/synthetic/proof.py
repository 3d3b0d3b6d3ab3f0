"""Validations, their Evidence, and the reports and notes that those point to."""

from dataclasses import dataclass
from hashlib import sha256

from benchmarks.synthetic.draft import Draft, Fields
from benchmarks.synthetic.framework import PROJECT_RULE, REVIEWER
from benchmarks.synthetic.runs import run

_WITH_JUNIT = ("unit", "integration", "cross-spec-e2e")
_INDEPENDENT = ("spec-review", "quality-review", "cleanroom")


@dataclass(frozen=True)
class Subject:
    id: str
    commit: str
    criteria: list[str]
    candidate: str = ""


def prove(draft: Draft, subject: Subject, modalities: dict[str, list[Fields]]) -> None:
    """Write a Validation for each modality, and an Evidence for each set of fields given with it."""
    notes = ""
    if logged := [modality for modality in modalities if modality not in _WITH_JUNIT]:
        lines = "".join(f"- {modality}: {draft.prose.sentence('does')}\n" for modality in logged)
        notes = draft.file("evidence", f"{subject.id}.notes.md", lines)
    needs_review = any(modality in _INDEPENDENT for modality in modalities)
    review = {"verifier": REVIEWER, "run_id": run(draft, REVIEWER, "execution")} if needs_review else {}

    for modality, evidence in modalities.items():
        identifier = draft.next_id("VAL")
        common = {"subject_id": subject.id, "modality": modality, "status": "approved"}
        fields: Fields = {"id": identifier, **common, "commit": subject.commit}
        fields |= (
            {"candidate": subject.candidate} if subject.candidate else {"acceptance_ids": subject.criteria}
        )
        if modality in _WITH_JUNIT:
            fields["report"] = _report(draft, identifier, subject)
            locator = fields["report"]["path"]
        else:
            locator = f"{notes}:{logged.index(modality) + 1}"
        if modality in _INDEPENDENT:
            fields |= review
        if modality == "quality-review" and draft.number("review") % 3 == 1:
            fields["findings"] = [_finding_with_lesson(draft, locator)]
        draft.record("validation", fields)
        for own in evidence:
            link = {"validation_id": identifier, "locator": locator}
            draft.record("evidence", {"id": draft.next_id("EVD"), **common, **link, **own})


def _report(draft: Draft, validation: str, subject: Subject) -> Fields:
    suite = subject.id.lower()
    cases = "".join(
        f'    <testcase classname="{suite}" name="{draft.prose.title()}" time="0.{took:03}"/>\n'
        for took in draft.random.sample(range(1000), draft.random.randint(4, 24))
    )
    text = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<testsuites>\n  <testsuite name="{suite}">\n{cases}  </testsuite>\n</testsuites>\n'
    )
    path = draft.file("validation", f"{validation}.junit.xml", text)
    return {"path": path, "sha256": sha256(text.encode()).hexdigest(), "tests": [f"{suite}::*"]}


def _finding_with_lesson(draft: Draft, locator: str) -> Fields:
    identifier = draft.next_id("FND")
    lesson = {"id": draft.next_id("LESSON"), "statement": draft.prose.sentence(), "finding_id": identifier}
    draft.record("lesson", {**lesson, "locator": locator, "promotes": [PROJECT_RULE]})
    return {"id": identifier, "summary": draft.prose.sentence("did not"), "locator": locator}
