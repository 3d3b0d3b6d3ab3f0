"""Holds proof against a row of the table. More proof can only meet more needs."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from zaip_lint.api import Node
from zaip_lint.dialects.zaip.assurance.proof import Counted
from zaip_lint.dialects.zaip.assurance.table import REVIEWS, TEST, Demand
from zaip_lint.dialects.zaip.kinds import EVIDENCE, VALIDATION
from zaip_lint.dialects.zaip.vocabulary import EXECUTED_TESTS

TOO_LITTLE = "assurance/too-little-proof"
CEREMONIAL = "assurance/ceremonial-proof"
UNPROVEN_CRITERION = "assurance/unproven-criterion"
MISSING_MODALITY = "assurance/missing-modality"
NOT_INDEPENDENT = "assurance/not-independent"
STALE = "assurance/stale-proof"
UNPROVEN_OUTCOME = "assurance/unproven-outcome"


class Lack(Enum):
    COUNT = auto()
    VARIETY = auto()
    MODALITY = auto()
    INDEPENDENCE = auto()
    CRITERION = auto()
    OUTCOME = auto()
    FINAL_COMMIT = auto()
    OWN_RUN = auto()


RULE_OF = {
    Lack.COUNT: TOO_LITTLE,
    Lack.VARIETY: MISSING_MODALITY,
    Lack.MODALITY: MISSING_MODALITY,
    Lack.INDEPENDENCE: NOT_INDEPENDENT,
    Lack.CRITERION: UNPROVEN_CRITERION,
    Lack.OUTCOME: UNPROVEN_OUTCOME,
    Lack.FINAL_COMMIT: STALE,
    Lack.OWN_RUN: NOT_INDEPENDENT,
}


class Need(Struct, frozen=True, gc=False):
    """One thing that the table asks for."""

    lack: Lack
    # The kind of proof that would meet it; empty when only a change to the subject would.
    kind: str = ""
    # The modality, criterion or outcome.
    what: str = ""


class Brief(Struct, frozen=True):
    """All that one subject must prove."""

    demand: Demand
    criteria: Sequence[Node]
    outcomes: Sequence[Node]
    retired_criteria: frozenset[str]
    is_independent: Callable[[Counted], bool]

    def unmet(self, validations: Sequence[Counted], evidence: Sequence[Counted]) -> list[Need]:
        demand = self.demand
        return [
            *self._of_kind(VALIDATION, validations, demand.validations, demand.validation_modalities),
            *self._of_kind(EVIDENCE, evidence, demand.evidence, demand.evidence_modalities),
        ]

    def proves(self, proof: Counted) -> Sequence[str]:
        """The criteria that a piece of proof counts for."""
        if not self.demand.dedicated or proof.record is proof.validation:
            return proof.acceptance_ids
        live = set(proof.acceptance_ids) - self.retired_criteria
        return tuple(live) if len(live) == 1 else ()

    def _of_kind(
        self, kind: str, proof: Sequence[Counted], count: int, required: Sequence[str]
    ) -> Iterator[Need]:
        modalities = {one.modality for one in proof}
        if len(proof) < count:
            yield Need(Lack.COUNT, kind)
        if self.demand.distinct and len(modalities) < count:
            yield Need(Lack.VARIETY, kind)
        for modality in required:
            if modalities.isdisjoint(EXECUTED_TESTS) if modality == TEST else modality not in modalities:
                yield Need(Lack.MODALITY, kind, modality)
            if modality in REVIEWS and not any(
                one.modality == modality and self.is_independent(one) for one in proof
            ):
                yield Need(Lack.INDEPENDENCE, kind, modality)
        proven = {id for one in proof for id in self.proves(one)}
        for criterion in self.criteria:
            if criterion.id not in proven:
                yield Need(Lack.CRITERION, kind, criterion.id)
        if self.outcomes and kind == EVIDENCE:
            shown = {id for one in proof for id in one.outcome_ids}
            yield from (Need(Lack.OUTCOME, kind, o.id) for o in self.outcomes if o.id not in shown)
