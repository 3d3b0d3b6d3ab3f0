"""What is known of one subject's proof."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from zaip_lint.api import Node, Related, counted, with_article
from zaip_lint.dialects.zaip.assurance.needs import Brief, Need
from zaip_lint.dialects.zaip.assurance.proof import Counted, Uncounted
from zaip_lint.dialects.zaip.assurance.table import REVIEWS, TEST, Level
from zaip_lint.dialects.zaip.kinds import EVIDENCE, VALIDATION
from zaip_lint.dialects.zaip.records import Work
from zaip_lint.dialects.zaip.vocabulary import Depth, Risk


class Shortfall(Struct, frozen=True):
    """What stands between a subject and being proven. Once the subject is done, it is a finding."""

    rule: str
    message: str
    help: str
    # What it takes to mend, to follow "needs": "3 Validations and 3 Evidence", "an independent spec-review".
    phrase: str
    # The needs that it speaks for; none for ceremonial proof, which is an excess.
    needs: tuple[Need, ...] = ()
    key: str = ""
    related: tuple[Related, ...] = ()


class Doubt(Struct, frozen=True):
    """Why a rule cannot judge a subject."""

    rule: str
    reason: str


class CriterionProof(Struct, frozen=True):
    """The proof that counts for a criterion. For a critical Task, that is Evidence which covers it alone."""

    criterion: Node
    validations: tuple[Counted, ...]
    evidence: tuple[Counted, ...]

    @property
    def proven(self) -> bool:
        return bool(self.validations and self.evidence)


class Assessment(Struct, frozen=True):
    """The same for open and done work."""

    subject: Work
    level: Level
    # None when the level is not known.
    brief: Brief | None
    # Whether the table's counts are also upper limits: the row is exact, and the Task standalone.
    exactly: bool
    validations: tuple[Counted, ...]
    evidence: tuple[Counted, ...]
    # Approved proof that is left out for its commit alone.
    stale: tuple[Counted, ...]
    uncounted: tuple[Uncounted, ...]
    shortfalls: tuple[Shortfall, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    @property
    def risk(self) -> Risk | None:
        """None for a SPEC or PRD."""
        return self.level.risk

    @property
    def depth(self) -> Depth | None:
        """None unless the risk is standard."""
        return self.level.depth

    @property
    def label(self) -> str:
        """The risk and depth with their reason: "standard, elevated (2 write scopes)", "lite", "SPEC"."""
        return self.level.label

    @property
    def doubt(self) -> str | None:
        """Why it cannot be judged in full."""
        return self.doubts[0].reason if self.doubts else None

    @property
    def proven(self) -> bool:
        return not self.shortfalls and not self.doubts

    @property
    def has(self) -> str:
        return f"{amount(len(self.validations), VALIDATION)} and {amount(len(self.evidence), EVIDENCE)}"

    @property
    def needs(self) -> list[str]:
        """All that the table asks of it, met or not, in short phrases."""
        if self.brief is None:
            return []
        demand, criteria, outcomes = self.brief.demand, self.brief.criteria, self.brief.outcomes
        counts = ((demand.validations, VALIDATION), (demand.evidence, EVIDENCE))
        phrases = [amount(count, kind) for count, kind in counts if count]
        if demand.distinct:
            phrases.append("distinct modalities")
        phrases += [modality_phrase(modality, VALIDATION) for modality in demand.validation_modalities]
        phrases += [modality_phrase(modality, EVIDENCE) for modality in demand.evidence_modalities]
        if criteria:
            sort = "a Validation and a dedicated Evidence for" if demand.dedicated else "proof of"
            phrases.append(f"{sort} {_each(criteria, 'criteria')}")
        if outcomes:
            phrases.append(f"Evidence of {_each(outcomes, 'outcomes')}")
        if demand.at_final_commit:
            phrases.append("all proof made at `final_commit`")
        return phrases

    @property
    def criteria(self) -> list[CriterionProof]:
        """Each live criterion with its proof; none when the level is not known."""
        if self.brief is None:
            return []
        proof: defaultdict[tuple[str, str], list[Counted]] = defaultdict(list)
        for one in (*self.validations, *self.evidence):
            for id in dict.fromkeys(self.brief.proves(one)):
                proof[one.record.kind, id].append(one)
        return [
            CriterionProof(c, tuple(proof[VALIDATION, c.id]), tuple(proof[EVIDENCE, c.id]))
            for c in self.brief.criteria
        ]


def amount(count: int, kind: str, adjective: str = "") -> str:
    """`2 Validations`, `2 more Evidence`."""
    noun = f"{adjective} {kind}".lstrip()
    return counted(count, noun, noun if kind == EVIDENCE else None)


def modality_phrase(modality: str, kind: str) -> str:
    if modality == TEST:
        return modality
    if modality in REVIEWS:
        return f"an independent {modality}"
    return f"{modality} Evidence" if kind == EVIDENCE else with_article(f"{modality} Validation")


def _each(nodes: Sequence[Node], plural: str) -> str:
    return nodes[0].id if len(nodes) == 1 else f"each of {len(nodes):,} {plural}"
