"""Which Validations and Evidence count for which subject."""

from collections import defaultdict
from typing import TypeGuard

from msgspec import Struct

from zaip_lint.api import Graph, Node, Project, Relation
from zaip_lint.dialects.zaip.records import Evidence, Proof, Validation

_SHORTEST_COMMIT = 7


def is_commit(text: str | None) -> TypeGuard[str]:
    """Only a hash will do: what `HEAD` or a branch names moves on."""
    return text is not None and len(text) >= _SHORTEST_COMMIT and not text.strip("0123456789abcdefABCDEF")


def same_commit(a: str | None, b: str | None) -> bool:
    """Commits match by a prefix of 7 hex digits or more. A missing one matches nothing."""
    if not (is_commit(a) and is_commit(b)):
        return False
    length = min(len(a), len(b))
    return a[:length].lower() == b[:length].lower()


class ApprovedProof(Struct, frozen=True, eq=False, gc=False):
    """An approved Validation, or an approved Evidence with what it takes from its Validation."""

    record: Proof
    # The record itself, or the Validation that an Evidence belongs to.
    validation: Validation
    acceptance_ids: tuple[str, ...]
    commit: str | None
    candidate: str | None
    modality: str | None

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def verifier(self) -> str | None:
        return self.validation.verifier

    def was_made_at(self, commit: str) -> bool:
        """An Evidence is of a commit only if its Validation is too."""
        if self.commit == commit == self.validation.commit:
            return True
        return same_commit(self.commit, commit) and same_commit(self.validation.commit, commit)


class UncountedProof(Struct, frozen=True):
    record: Proof
    # "is pending"
    reason: str


class SubjectProof(Struct, gc=False):
    """All the live proof that names one subject."""

    validations: list[ApprovedProof] = []
    evidence: list[ApprovedProof] = []
    uncounted: list[UncountedProof] = []


def proof_of(project: Project, subject: Node) -> SubjectProof:
    return project.shared(_proof_by_subject)[subject]


def validation_of(graph: Graph, evidence: Evidence) -> Validation | None:
    for edge in graph.outgoing(evidence):
        if isinstance(edge.target, Validation):
            return edge.target
    return None


def _proof_by_subject(project: Project) -> defaultdict[Node, SubjectProof]:
    graph = project.graph
    copies = {later for later, _ in graph.duplicates}
    subject_of: dict[Node, Node] = {}
    for edge in graph.edges(Relation.SUBJECT):
        if edge.target is not None and edge.source.live and edge.source not in copies:
            subject_of[edge.source] = edge.target

    proof: defaultdict[Node, SubjectProof] = defaultdict(SubjectProof)
    approved: dict[Node, ApprovedProof] = {}
    for record, subject in subject_of.items():
        if isinstance(record, Validation) and record.approved:
            criteria = tuple(record.ids("acceptance_ids"))
            one = ApprovedProof(record, record, criteria, record.commit, record.candidate, record.modality)
            approved[record] = one
            proof[subject].validations.append(one)
        elif isinstance(record, Validation):
            proof[subject].uncounted.append(UncountedProof(record, _status(record)))
    for record, subject in subject_of.items():
        if isinstance(record, Evidence):
            validation = validation_of(graph, record)
            if record.approved and validation in approved and subject_of[validation] is subject:
                proof[subject].evidence.append(_with_inherited_fields(record, approved[validation]))
            else:
                proof[subject].uncounted.append(UncountedProof(record, _why_not_counted(record, validation)))
    return proof


def _with_inherited_fields(evidence: Evidence, parent: ApprovedProof) -> ApprovedProof:
    """A field that is left out is the Validation's. One that is invalid stays empty."""
    criteria, commit, candidate = tuple(evidence.ids("acceptance_ids")), evidence.commit, evidence.candidate
    if not criteria and "acceptance_ids" not in evidence.invalid:
        criteria = parent.acceptance_ids
    if not commit:
        commit = None if "commit" in evidence.invalid else parent.commit
    if not candidate:
        candidate = None if "candidate" in evidence.invalid else parent.candidate
    return ApprovedProof(evidence, parent.validation, criteria, commit, candidate, evidence.modality)


def _status(record: Proof) -> str:
    return "has no valid status" if "status" in record.invalid else f"is {record.status}"


def _why_not_counted(evidence: Evidence, validation: Validation | None) -> str:
    if not evidence.approved:
        return _status(evidence)
    if validation is None:
        return "has no Validation that exists"
    if not validation.approved:
        return f"belongs to {validation.id}, which {_status(validation)}"
    return f"belongs to {validation.id}, which has another subject"
