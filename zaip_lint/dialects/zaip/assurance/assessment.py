"""What one Task, SPEC or PRD needs, and the proof that it has."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from zaip_lint.api import Node, Project, counted, with_article
from zaip_lint.dialects.zaip.assurance import table
from zaip_lint.dialects.zaip.assurance.flaws import Flaw, Shortfall
from zaip_lint.dialects.zaip.assurance.proof import ApprovedProof, is_commit, proof_of
from zaip_lint.dialects.zaip.assurance.wording import proven_as_worded, reworded
from zaip_lint.dialects.zaip.kinds import EVIDENCE, VALIDATION
from zaip_lint.dialects.zaip.records import Criterion, Outcome, Prd, Task, Work
from zaip_lint.dialects.zaip.vocabulary import Risk

_KINDS = (VALIDATION, EVIDENCE)


class CriterionProof(Struct, frozen=True):
    criterion: Node
    validations: list[ApprovedProof]
    evidence: list[ApprovedProof]

    @property
    def proven(self) -> bool:
        return bool(self.validations and self.evidence)


class Assessment:
    """The same for open and done work."""

    def __init__(self, project: Project, subject: Work) -> None:
        self.project, self.subject = project, subject
        # Only a Task has a risk, and only a standard Task a depth.
        self.risk = self.depth = None
        if isinstance(subject, Task):
            self.risk = table.effective_risk(subject, project.settings)
            if self.risk is Risk.STANDARD:
                self.depth = table.effective_depth(subject)
        self.row, self.label = table.row_for(subject, self.risk, self.depth)

        self.criteria_to_prove = [] if self.row is table.NOT_KNOWN else project.criteria(subject).live
        self.outcomes: dict[str, Node] = {}
        if isinstance(subject, Prd):
            self.outcomes = {n.id: n for n in project.graph.children(subject) if isinstance(n, Outcome)}

        proof = proof_of(project, subject)
        self.validations, self.evidence, self.uncounted = proof.validations, proof.evidence, proof.uncounted
        # Approved proof that is left out only because it is of another commit.
        self.stale: list[ApprovedProof] = []
        if self.row.at_final_commit and is_commit(commit := subject.final_commit):
            self.stale = [one for one in proof.validations + proof.evidence if not one.was_made_at(commit)]
        if stale := set(self.stale):
            self.validations = [one for one in proof.validations if one not in stale]
            self.evidence = [one for one in proof.evidence if one not in stale]
        # Proof of words that have changed since, with the criteria that had them.
        pinning = [one for one in self.validations + self.evidence if one.validation.pinned_words]
        self.reworded = {one: changed for one in pinning if (changed := reworded(project, one))}

        # `assess` fills in these two. The second has each flaw that cannot be ruled out, and why.
        self.shortfalls: list[Shortfall] = []
        self.not_judged: list[tuple[Flaw, str]] = []

    def proof(self, kind: str) -> list[ApprovedProof]:
        return self.validations if kind == VALIDATION else self.evidence

    def criteria_proven_by(self, proof: ApprovedProof) -> Sequence[str]:
        """A reworded criterion is left out until a done Task has proven its new words."""
        checked = self.criteria_checked_by(proof)
        if proof not in self.reworded:
            return checked
        lost = self.reworded[proof] - self.project.shared(proven_as_worded)
        return [id for id in checked if id not in lost]

    def criteria_checked_by(self, proof: ApprovedProof) -> Sequence[str]:
        """Where Evidence must be dedicated, one that lists several live criteria proves none."""
        if not self.row.dedicated or proof.record.kind == VALIDATION:
            return proof.acceptance_ids
        live = set(proof.acceptance_ids) - self.project.shared(_retired_criteria)
        return list(live) if len(live) == 1 else []

    @property
    def criteria(self) -> list[CriterionProof]:
        """Each criterion that it must prove, with the proof that counts for it."""
        proof: defaultdict[tuple[str, str], list[ApprovedProof]] = defaultdict(list)
        for one in self.validations + self.evidence:
            for id in set(self.criteria_proven_by(one)):
                proof[one.record.kind, id].append(one)
        return [
            CriterionProof(criterion, proof[VALIDATION, criterion.id], proof[EVIDENCE, criterion.id])
            for criterion in self.criteria_to_prove
        ]

    @cached_property
    def criteria_by_id(self) -> dict[str, Node]:
        return {criterion.id: criterion for criterion in self.criteria_to_prove}

    @property
    def kinds_in_excess(self) -> list[str]:
        """Only a standalone Task can have too much proof. Proof of earlier words is never too much."""
        if not self.row.exactly or self.subject.parent is not None:
            return []
        return [kind for kind in _KINDS if len({*self.proof(kind)} - {*self.reworded}) > self.row.count(kind)]

    @property
    def has_approved_proof(self) -> bool:
        return bool(self.validations or self.stale)

    @property
    def proven(self) -> bool:
        return not self.shortfalls and not self.not_judged

    @property
    def why_not_judged(self) -> str | None:
        return self.not_judged[0][1] if self.not_judged else None

    @property
    def has(self) -> str:
        return f"{amount(len(self.validations), VALIDATION)} and {amount(len(self.evidence), EVIDENCE)}"

    @property
    def amounts_needed(self) -> list[str]:
        return [amount(self.row.count(kind), kind) for kind in _KINDS if self.row.count(kind)]

    @property
    def needs(self) -> list[str]:
        """All that the table asks of it, met or not, in phrases that follow "needs"."""
        row, phrases = self.row, self.amounts_needed
        if row.distinct:
            phrases.append("distinct modalities")
        for kind in _KINDS:
            phrases += [modality_phrase(modality, kind) for modality in row.modalities(kind)]
        if self.criteria_to_prove:
            proof = "a Validation and a dedicated Evidence for" if row.dedicated else "proof of"
            phrases.append(f"{proof} {_each([node.id for node in self.criteria_to_prove], 'criteria')}")
        if self.outcomes:
            phrases.append(f"Evidence of {_each(list(self.outcomes), 'outcomes')}")
        if row.at_final_commit:
            phrases.append("all proof made at `final_commit`")
        return phrases

    @property
    def still_needs(self) -> list[str]:
        """What is left to do, in phrases that follow "needs". With no proof yet, that is everything."""
        if self.shortfalls and not self.has_approved_proof:
            return self.needs
        return [shortfall.phrase for shortfall in self.shortfalls]


def amount(count: int, kind: str, adjective: str = "") -> str:
    """`2 Validations`, `2 more Evidence`."""
    noun = f"{adjective} {kind}".lstrip()
    return counted(count, noun, noun if kind == EVIDENCE else None)


def modality_phrase(modality: str, kind: str) -> str:
    if modality == table.TEST:
        return modality
    if modality in table.REVIEWS:
        return f"an independent {modality}"
    return f"{modality} Evidence" if kind == EVIDENCE else with_article(f"{modality} Validation")


def _each(ids: list[str], plural: str) -> str:
    return ids[0] if len(ids) == 1 else f"each of {len(ids):,} {plural}"


def _retired_criteria(project: Project) -> set[str]:
    return {criterion.id for criterion in project.records(Criterion) if not criterion.live}
