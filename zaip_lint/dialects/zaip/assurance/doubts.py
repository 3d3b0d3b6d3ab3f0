"""Where a fault that another rule reports may be all that keeps a need from being met."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from msgspec import Struct

from zaip_lint.api import Graph, Node, Relation
from zaip_lint.dialects.zaip.assurance.needs import Lack, Need
from zaip_lint.dialects.zaip.assurance.proof import validation_of
from zaip_lint.dialects.zaip.kinds import EVIDENCE, VALIDATION
from zaip_lint.dialects.zaip.records import Evidence, Proof, Validation

_ANY = tuple(Lack)
# The needs that a field of proof has a say in.
_SAY_OF_FIELD = {
    "status": _ANY,
    "commit": _ANY,
    "validation_id": _ANY,
    "modality": (Lack.MODALITY, Lack.VARIETY, Lack.INDEPENDENCE),
    "acceptance_ids": (Lack.CRITERION,),
    "outcome_ids": (Lack.OUTCOME,),
}


class Blur(Struct, frozen=True):
    """Proof that cannot be seen clearly, and the needs that it might meet."""

    reason: str
    kinds: Collection[str]
    lacks: Collection[Lack] = _ANY
    # An invalid commit hides nothing where commits do not matter.
    only_at_commit: bool = False

    def hides(self, need: Need) -> bool:
        return need.kind in self.kinds and need.lack in self.lacks


class Blurs:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._of_subject: defaultdict[Node, list[Blur]] = defaultdict(list)
        self._of_scope: defaultdict[str, list[Blur]] = defaultdict(list)
        for scope in {gap.scope for gap in graph.gaps}:
            for kind in (VALIDATION, EVIDENCE):
                if gap := graph.gap_in(scope, kind):
                    self._of_scope[scope].append(Blur(f"{gap.path} could not be read", (kind,)))
        for proof in graph.of_type(Proof):
            if proof.invalid and _may_count(proof):
                self._add_invalid(proof)
        for edge in graph.unresolved:
            # A link to what plainly does not exist leaves no doubt: it proves nothing.
            gap = graph.gap_for(edge) if edge.link.field == "validation_id" else None
            if gap and isinstance(edge.source, Evidence) and _may_count(edge.source):
                self._add(self._subjects(edge.source), Blur(f"{gap.path} could not be read", (EVIDENCE,)))
        for later, first in graph.duplicates:
            # A plain copy adds nothing; two records that took the same ID both mean to count.
            if isinstance(later, Proof) and later.ids("subject_id") != first.ids("subject_id"):
                self._add(self._subjects(later), Blur(f"{later.id} is defined twice", _kinds(later)))

    def of(self, subject: Node) -> list[Blur]:
        return [*self._of_subject.get(subject, ()), *self._of_scope.get(subject.scope, ())]

    def _add_invalid(self, proof: Proof) -> None:
        for field in proof.invalid:
            reason = f"`{field}` of {proof.name} is invalid"
            if field in _SAY_OF_FIELD:
                kinds = (proof.kind,) if field == "modality" else _kinds(proof)
                self._add(self._subjects(proof), Blur(reason, kinds, _SAY_OF_FIELD[field], field == "commit"))
            elif field == "subject_id" and (meant := list(self._subjects_of_partners(proof))):
                self._add(meant, Blur(reason, _kinds(proof)))
            elif field == "subject_id":
                self._of_scope[proof.scope].append(Blur(reason, (proof.kind,)))

    def _add(self, subjects: Collection[Node], blur: Blur) -> None:
        for subject in subjects:
            self._of_subject[subject].append(blur)

    def _subjects(self, proof: Node) -> list[Node]:
        return self._graph.targets(proof, "subject_id")

    def _subjects_of_partners(self, proof: Proof) -> Iterator[Node]:
        """A Validation and its Evidence are meant to have the same subject."""
        if isinstance(proof, Evidence):
            partners: list[Node] = list(filter(None, [validation_of(self._graph, proof)]))
        else:
            partners = [node for node in self._graph.sources(proof, Relation.CITES) if node.kind == EVIDENCE]
        for partner in partners:
            yield from self._subjects(partner)


def _may_count(proof: Proof) -> bool:
    return proof.approved or "status" in proof.invalid


def _kinds(proof: Proof) -> tuple[str, ...]:
    """Evidence stands and falls with its Validation."""
    return (VALIDATION, EVIDENCE) if isinstance(proof, Validation) else (EVIDENCE,)
