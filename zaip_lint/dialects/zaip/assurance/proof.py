"""Which Validations and Evidence count for which subject."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeGuard

from msgspec import Struct

from zaip_lint.api import Graph, Node, Relation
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


class Counted(Struct, frozen=True, eq=False, gc=False):
    """Approved proof. An Evidence has here what it takes from its Validation."""

    record: Proof
    # The record itself, or the Validation that an Evidence belongs to.
    validation: Validation
    modality: str | None
    acceptance_ids: tuple[str, ...]
    outcome_ids: tuple[str, ...]
    commit: str | None
    candidate: str | None
    verifier: str | None

    @property
    def id(self) -> str:
        return self.record.id


class Uncounted(Struct, frozen=True):
    """Live proof that names a subject, and does not count for it."""

    record: Proof
    # "is pending"
    reason: str


class Holding(Struct, gc=False):
    """All the proof that names one subject."""

    validations: list[Counted] = []
    evidence: list[Counted] = []
    uncounted: list[Uncounted] = []


def holdings(graph: Graph) -> dict[Node, Holding]:
    held: defaultdict[Node, Holding] = defaultdict(Holding)
    copies = {later for later, _ in graph.duplicates}
    subjects: dict[Node | None, Node] = {
        edge.source: edge.target
        for edge in graph.edges(Relation.SUBJECT)
        if edge.target is not None and edge.source.live and edge.source not in copies
    }
    counting: dict[Node | None, Counted] = {}
    for record, subject in subjects.items():
        if isinstance(record, Validation):
            if record.approved:
                counting[record] = _validation(record)
                held[subject].validations.append(counting[record])
            else:
                held[subject].uncounted.append(Uncounted(record, _status(record)))
    for record, subject in subjects.items():
        if isinstance(record, Evidence):
            validation = validation_of(graph, record)
            if record.approved and validation in counting and subjects[validation] is subject:
                held[subject].evidence.append(_evidence(record, counting[validation]))
            else:
                held[subject].uncounted.append(Uncounted(record, _why_not(record, validation)))
    return dict(held)


def validation_of(graph: Graph, evidence: Evidence) -> Validation | None:
    for edge in graph.outgoing(evidence):
        if isinstance(edge.target, Validation):
            return edge.target
    return None


def _validation(record: Validation) -> Counted:
    criteria = tuple(record.ids("acceptance_ids"))
    return Counted(
        record, record, record.modality, criteria, (), record.commit, record.candidate, record.verifier
    )


def _evidence(record: Evidence, of: Counted) -> Counted:
    invalid = record.invalid
    return Counted(
        record,
        of.validation,
        record.modality,
        tuple(record.ids("acceptance_ids")) or (() if "acceptance_ids" in invalid else of.acceptance_ids),
        tuple(record.ids("outcome_ids")),
        record.commit or (None if "commit" in invalid else of.commit),
        record.candidate or (None if "candidate" in invalid else of.candidate),
        of.verifier,
    )


def _status(record: Proof) -> str:
    return "has no valid status" if "status" in record.invalid else f"is {record.status}"


def _why_not(record: Evidence, validation: Validation | None) -> str:
    if not record.approved:
        return _status(record)
    if validation is None:
        return "has no Validation that exists"
    if not validation.approved:
        return f"belongs to {validation.id}, which {_status(validation)}"
    return f"belongs to {validation.id}, which has another subject"


def at_commit(proof: Sequence[Counted], commit: str) -> tuple[Counted, ...]:
    """An Evidence is of a commit only if its Validation is too."""
    return tuple(
        one
        for one in proof
        if one.commit == commit == one.validation.commit
        or (same_commit(one.commit, commit) and same_commit(one.validation.commit, commit))
    )
