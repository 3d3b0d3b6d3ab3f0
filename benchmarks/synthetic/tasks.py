"""Requirements and the Tasks that take them."""

from dataclasses import dataclass

from benchmarks.synthetic.draft import Draft, Fields, as_markdown
from benchmarks.synthetic.framework import BUILDER
from benchmarks.synthetic.proof import Subject, prove
from benchmarks.synthetic.prose import AREAS
from benchmarks.synthetic.runs import run

# Exactly what each level of risk needs: a standalone Task may have no more.
_MODALITIES = {
    "lite": ("unit",),
    "base": ("unit", "inspection"),
    "elevated": ("unit", "integration", "static-analysis"),
    "critical": ("unit", "mutation", "rollback", "quality-review"),
}


@dataclass(frozen=True)
class Requirement:
    id: str
    area: str
    criteria: list[str]


def requirement_document(draft: Draft, count: int) -> list[Requirement]:
    area = draft.random.choice(AREAS)
    name = f"{area}{draft.number(area)}"
    requirements, blocks = [], [f"# {name.capitalize()}", draft.prose.paragraph()]
    for number in range(1, count + 1):
        stem = f"{name.upper()}-{number:03}"
        criteria = [f"AC-{stem}-{index:02}" for index in range(1, draft.random.randint(2, 4) + 1)]
        requirements.append(Requirement(f"REQ-{stem}", area, criteria))
        items = "\n".join(f"- `{criterion}`: {draft.prose.sentence()}" for criterion in criteria)
        blocks += [f"## REQ-{stem} — {draft.prose.title()}", draft.prose.paragraph(), items]
    fields = {"schema_version": 2, "id": f"REQUIREMENTS-{name.upper()}", "area": name}
    text = as_markdown(
        {**fields, "title": draft.prose.title(), "status": "active", "version": 1}, "\n\n".join(blocks) + "\n"
    )
    draft.batch.files[f".agents/requirements/{name}.md"] = text
    return requirements


def change(
    draft: Draft, source: str, plan: list[tuple[Requirement, str]], done: bool
) -> tuple[str, list[str]]:
    """Write a Change with a Task for each Requirement and risk, each waiting for the one before."""
    identifier = draft.next_id("CHG")
    tasks: list[str] = []
    for requirement, level in plan:
        status = "done" if done else "todo" if tasks else "in-progress"
        links = {"change_id": identifier, "status": status, **({"depends_on": tasks[-1:]} if tasks else {})}
        tasks.append(_task(draft, requirement, level, links))
    status = "done" if done else "in-progress"
    draft.record("change", {"id": identifier, "status": status, "source": source, "task_ids": tasks})
    return identifier, tasks


def _task(draft: Draft, requirement: Requirement, level: str, links: Fields) -> str:
    identifier, title, done = draft.next_id("TASK"), draft.prose.title(), links["status"] == "done"
    fields: Fields = {
        "id": identifier,
        "title": title,
        **links,
        "requirement_ids": [requirement.id],
        "acceptance_ids": requirement.criteria,
        "risk": level if level in ("lite", "critical") else "standard",
        "write_scopes": [f"src/{requirement.area}", *(["src/shared"] if level == "elevated" else [])],
        "author": BUILDER,
    }
    if level == "critical":
        fields["sensitivities"] = [draft.random.choice(("security", "migration", "irreversible"))]
    if links["status"] != "todo":
        fields["run_id"] = run(draft, BUILDER, "execution", {"task_id": identifier}, closed=done)
    if done:
        fields["final_commit"] = draft.digest(12)
        modalities: dict[str, list[Fields]] = {modality: [{}] for modality in _MODALITIES[level]}
        if level == "critical":
            modalities["unit"] = [{"acceptance_ids": [criterion]} for criterion in requirement.criteria]
        prove(draft, Subject(identifier, fields["final_commit"], requirement.criteria), modalities)
    draft.record("task", fields, draft.prose.body(title, [requirement.id], sections=2))
    return identifier
