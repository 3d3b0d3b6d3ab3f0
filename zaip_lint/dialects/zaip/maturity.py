"""How far a Release is proven: derived step by step from its records, whatever it claims."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from zaip_lint.api import Phase, Project, Relation, listed
from zaip_lint.dialects.zaip.assurance import Counted, assurance
from zaip_lint.dialects.zaip.records import Evidence, Release
from zaip_lint.dialects.zaip.vocabulary import Maturity

STEPS = tuple(Maturity)


@dataclass(frozen=True)
class DerivedMaturity:
    step: Maturity
    # None at the last step.
    next_step: Maturity | None = None
    # What the next step needs, to follow "needs": "CHG-0002 to be done".
    needs: str = ""
    # A broken file, link or field that may be all that stands in the next step's way.
    doubt: str | None = None

    def supports(self, claim: Maturity) -> bool:
        return STEPS.index(claim) <= STEPS.index(self.step)


def derived_maturity(project: Project, release: Release) -> DerivedMaturity:
    for reached, step in pairwise(STEPS):
        lack = (
            _undone(project, release) if step is Maturity.IMPLEMENTED else _unproven(project, release, step)
        )
        if lack:
            return DerivedMaturity(reached, step, *lack)
    return DerivedMaturity(STEPS[-1])


def _undone(project: Project, release: Release) -> tuple[str, str | None] | None:
    edges = [edge for edge in project.graph.outgoing(release) if edge.link.field == "change_ids"]
    if not edges:
        return "a done Change under `change_ids`", None
    if undone := [e.target.id for e in edges if e.target and e.target.phase not in (Phase.DONE, None)]:
        return f"{listed(dict.fromkeys(undone))} to be done", None
    if not all(edge.target and edge.target.phase for edge in edges):
        return "its Changes to be done", f"a Change of {release.id} is not found, or has no valid status"
    return None


def _unproven(project: Project, release: Release, step: Maturity) -> tuple[str, str | None] | None:
    offered = [
        one
        for one in assurance(project).evidence(release)
        if isinstance(one.record, Evidence) and one.record.maturity is step
    ]
    flaws = {one.id: list(_flaws(project, release, step, one)) for one in offered}
    if not all(flaws.values()):
        return None
    needs = f"an approved Evidence with `maturity: {step}`"
    if flaws:
        closest = min(flaws, key=lambda id: len(flaws[id]))
        needs = f"more than {closest}, which {listed(flaws[closest])}"
    return needs, assurance(project).hidden_proof(release) or next(_doubts(project, release), None)


def _flaws(project: Project, release: Release, step: Maturity, evidence: Counted) -> Iterator[str]:
    if release.candidate is None:
        yield f"has no `candidate.sha256` in {release.id} to match"
    elif evidence.candidate is None:
        yield "names no `candidate`"
    elif {evidence.candidate, evidence.validation.candidate or release.candidate} != {release.candidate}:
        yield "is of another candidate"
    if STEPS.index(step) >= STEPS.index(Maturity.CLEANROOM_VALIDATED):
        if evidence.verifier is None:
            yield f"has no `verifier` in {evidence.validation.id}"
        elif release.author is None:
            yield f"has no `author` in {release.id} to tell its verifier from"
        elif evidence.verifier.casefold().split() == release.author.casefold().split():
            yield f"was verified by the author, {release.author}"
    holders = (evidence.record, evidence.validation)
    if step is Maturity.PRODUCTION_OBSERVED and not any(project.graph.targets(h, "run_id") for h in holders):
        yield "names no Run that exists"


def _doubts(project: Project, release: Release) -> Iterator[str]:
    graph = project.graph
    for record in (release, *graph.sources(release, Relation.SUBJECT)):
        for field in record.invalid if record.live else ():
            own = field == "maturity" and record is release
            if field in ("candidate", "author", "verifier", "maturity", "run_id") and not own:
                yield f"`{field}` of {record.id} is invalid"
        for edge in graph.outgoing(record):
            if edge.link.field == "run_id" and edge.target is None and (gap := graph.gap_for(edge)):
                yield f"{gap.path} could not be read"
