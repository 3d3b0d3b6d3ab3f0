"""How far a Release is proven: derived step by step from its records, whatever it claims."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from zaip_lint.api import Phase, Project, Relation, listed
from zaip_lint.dialects.zaip.assurance import ApprovedProof, assurance
from zaip_lint.dialects.zaip.assurance.people import is_placeholder, same_person
from zaip_lint.dialects.zaip.records import Evidence, Release
from zaip_lint.dialects.zaip.vocabulary import Maturity

STEPS = tuple(Maturity)
_FIELDS_THAT_DECIDE = ("candidate", "author", "verifier", "maturity", "run_id")


class DerivedMaturity(Struct, frozen=True):
    step: Maturity
    # None at the last step.
    next_step: Maturity | None = None
    # What the next step needs, to follow "needs": "CHG-0002 to be done".
    needs: str = ""
    # A broken file, link or field that may be all that stands in the next step's way.
    why_not_judged: str | None = None

    def supports(self, claim: Maturity) -> bool:
        return STEPS.index(claim) <= STEPS.index(self.step)


def derived_maturity(project: Project, release: Release) -> DerivedMaturity:
    changes = [edge.target for edge in project.graph.outgoing(release) if edge.link.field == "change_ids"]
    undone = [change.id for change in changes if change and change.phase not in (Phase.DONE, None)]
    first_step = Maturity.DECLARED, Maturity.IMPLEMENTED
    if not changes:
        return DerivedMaturity(*first_step, "a done Change under `change_ids`")
    if undone:
        return DerivedMaturity(*first_step, f"{listed(dict.fromkeys(undone))} to be done")
    if not all(change and change.phase for change in changes):
        reason = f"a Change of {release.id} is not found, or has no valid status"
        return DerivedMaturity(*first_step, "its Changes to be done", reason)
    for reached, step in pairwise(STEPS[1:]):
        if needs := _evidence_needed(project, release, step):
            return DerivedMaturity(reached, step, needs, _why_not_judged(project, release))
    return DerivedMaturity(STEPS[-1])


def _evidence_needed(project: Project, release: Release, step: Maturity) -> str | None:
    """None when one Evidence of the step has no flaw."""
    flaws = {}
    for evidence in assurance(project).evidence(release):
        if isinstance(evidence.record, Evidence) and evidence.record.maturity is step:
            flaws[evidence.id] = list(_flaws(project, release, step, evidence))
    if not flaws:
        return f"an approved Evidence with `maturity: {step}`"
    closest = min(flaws, key=lambda id: len(flaws[id]))
    return f"more than {closest}, which {listed(flaws[closest])}" if flaws[closest] else None


def _flaws(project: Project, release: Release, step: Maturity, evidence: ApprovedProof) -> Iterator[str]:
    if release.candidate is None:
        yield f"has no `candidate.sha256` in {release.id} to match"
    elif evidence.candidate is None:
        yield "names no `candidate`"
    elif {evidence.candidate, evidence.validation.candidate or release.candidate} != {release.candidate}:
        yield "is of another candidate"
    if STEPS.index(step) >= STEPS.index(Maturity.CLEANROOM_VALIDATED):
        if evidence.verifier is None or is_placeholder(evidence.verifier):
            yield f"has no `verifier` in {evidence.validation.id}"
        elif release.author is None:
            yield f"has no `author` in {release.id} to tell its verifier from"
        elif same_person(project, evidence.verifier, release.author):
            yield f"was verified by the author, {release.author}"
    if step is Maturity.PRODUCTION_OBSERVED:
        records = (evidence.record, evidence.validation)
        if not any(project.graph.targets(record, "run_id") for record in records):
            yield "names no Run that exists"


def _why_not_judged(project: Project, release: Release) -> str | None:
    if reason := assurance(project).hidden_proof(release):
        return reason
    graph = project.graph
    for record in (release, *graph.sources(release, Relation.SUBJECT)):
        for field in record.invalid:
            # What the Release claims has no say in how far it is proven.
            is_the_claim = field == "maturity" and record is release
            if record.live and field in _FIELDS_THAT_DECIDE and not is_the_claim:
                return f"`{field}` of {record.id} is invalid"
        for edge in graph.outgoing(record):
            if edge.link.field == "run_id" and edge.target is None and (gap := graph.gap_for(edge)):
                return f"{gap.path} could not be read"
    return None
