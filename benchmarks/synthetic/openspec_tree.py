"""A valid OpenSpec project: so many specs, and an active change for every tenth."""

from random import Random

from benchmarks.synthetic.prose import AREAS, Prose


def openspec_files(specs: int, seed: int) -> dict[str, str]:
    random = Random(seed)
    prose = Prose(random)

    def requirement(number: int) -> str:
        scenarios = (
            f"#### Scenario: Case {case}\n\n- **WHEN** {prose.sentence('tries to')}\n"
            f"- **THEN** {prose.sentence('will')}\n"
            for case in range(1, random.randint(2, 4))
        )
        return "\n".join([f"### Requirement: Behaviour {number}\n\n{prose.sentence('SHALL')}\n", *scenarios])

    files = {}
    for index in range(specs):
        capability = f"{AREAS[index % len(AREAS)]}-{index:05}"
        blocks = [requirement(number) for number in range(1, random.randint(4, 8))]
        head = f"# {capability}\n\n## Purpose\n\n{prose.paragraph()}\n\n## Requirements\n"
        files[f"openspec/specs/{capability}/spec.md"] = "\n".join([head, *blocks])
        if index % 10 == 0:
            change = f"openspec/changes/extend-{capability}"
            modified = blocks[0].replace("SHALL", "SHALL always", 1)
            added = requirement(len(blocks) + 1)
            tasks = "".join(f"- [ ] 1.{number} {prose.title()}\n" for number in range(1, 5))
            proposal = f"## Why\n\n{prose.paragraph()}\n\n## What Changes\n\n- {prose.title()}\n"
            files |= {
                f"{change}/proposal.md": proposal,
                f"{change}/tasks.md": f"## 1. Build\n\n{tasks}",
                f"{change}/specs/{capability}/spec.md": (
                    f"## ADDED Requirements\n\n{added}\n## MODIFIED Requirements\n\n{modified}"
                ),
            }
    return files


def duplicate_requirement(files: dict[str, str]) -> tuple[str, str, str, str]:
    """A fault to plant in the last spec, which both validators take for an error."""
    path = max(path for path in files if path.startswith("openspec/specs/"))
    return path, "Requirement: Behaviour 3", "Requirement: Behaviour 2", "Behaviour 2"
