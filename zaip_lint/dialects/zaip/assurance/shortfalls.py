"""Puts unmet needs into words, so that one fault is one shortfall."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from zaip_lint.api import Node, Related, listed
from zaip_lint.dialects.zaip.assurance import needs as rules
from zaip_lint.dialects.zaip.assurance.assessment import Assessment, Shortfall, amount, modality_phrase
from zaip_lint.dialects.zaip.assurance.independence import Reviews
from zaip_lint.dialects.zaip.assurance.needs import Brief, Lack, Need
from zaip_lint.dialects.zaip.assurance.proof import Counted, same_commit
from zaip_lint.dialects.zaip.assurance.table import TEST
from zaip_lint.dialects.zaip.kinds import EVIDENCE, VALIDATION
from zaip_lint.dialects.zaip.records import Task

_MOST_RELATED = 8
Needs = tuple[Need, ...]


class Explainer:
    def __init__(self, assessment: Assessment, brief: Brief, reviews: Reviews) -> None:
        self._of = assessment
        self._brief = brief
        self._reviews = reviews
        subject = self._subject = assessment.subject
        self._is_task = isinstance(subject, Task)
        self._it = f"{subject.id} is {assessment.label}: it" if self._is_task else subject.id
        self._proof = {VALIDATION: assessment.validations, EVIDENCE: assessment.evidence}
        self._wanted = {VALIDATION: brief.demand.validations, EVIDENCE: brief.demand.evidence}
        self._nodes = {node.id: node for node in (*brief.criteria, *brief.outcomes)}

    def explain(self, unmet: Sequence[Need]) -> Iterator[Shortfall]:
        """A need that follows from another is said with that one."""
        explainers = {
            Lack.COUNT: self._too_few,
            Lack.VARIETY: self._too_alike,
            Lack.MODALITY: self._no_modality,
            Lack.INDEPENDENCE: self._not_independent,
            Lack.CRITERION: self._unproven_criterion,
            Lack.OUTCOME: self._unproven_outcome,
        }
        groups: defaultdict[tuple[Lack, str], list[Need]] = defaultdict(list)
        known = set(unmet)
        for need in unmet:
            groups[self._group(need, known)].append(need)
        for (lack, _), needs in groups.items():
            yield explainers[lack](tuple(needs))

    def nothing(self, needs: Sequence[Need]) -> Shortfall:
        everything = listed(self._of.needs, most=12)
        counts = [amount(count, kind) for kind, count in self._wanted.items() if count]
        message = f"{self._it} needs {everything}; it has no approved proof"
        help = self._how_to_add("approved Validations and Evidence")
        return Shortfall(rules.TOO_LITTLE, message, help, listed(counts), tuple(needs), "", self._all_proof())

    def stale(self, needs: Sequence[Need]) -> Shortfall:
        commit, stale = self._subject.final_commit, self._of.stale
        shown = listed((f"{one.id} ({_commit_of(one, commit)})" for one in stale), most=4)
        return Shortfall(
            rules.STALE,
            f"{self._it} needs its proof at its final commit {commit}, and falls short without {shown}",
            f"repeat the checks at {commit} and record them with that `commit`, or correct `final_commit`",
            f"proof at {commit}",
            tuple(needs),
            related=_related((one.record, "commit", f"{one.id} {_is_of(one, commit)}") for one in stale),
        )

    def no_final_commit(self) -> Shortfall:
        written = self._subject.final_commit
        fault = f"`{written[:60]}` is no commit hash" if written else "has none"
        message = f"{self._it} needs a `final_commit` to hold its proof against, and {fault}"
        help = "set `final_commit` to the commit that was delivered and checked: 7 hex digits or more"
        return Shortfall(rules.STALE, message, help, "a `final_commit`", (Need(Lack.FINAL_COMMIT),), "commit")

    def shared_run(self, run: str, sharers: Sequence[Node]) -> Shortfall:
        return Shortfall(
            rules.NOT_INDEPENDENT,
            f"{self._it} needs a Run of its own, and shares {run} with {listed(t.id for t in sharers)}",
            "do each critical Task in a fresh Run, and name that Run in `run_id`",
            "a Run of its own",
            (Need(Lack.OWN_RUN),),
            "run",
            _related((task, "run_id", f"{task.id} was done in {run} too") for task in sharers),
        )

    def excess(self, kinds: Sequence[str]) -> Shortfall:
        spare = (amount(len(self._proof[kind]) - self._wanted[kind], kind, "fewer") for kind in kinds)
        return Shortfall(
            rules.CEREMONIAL,
            f"{self._it} needs exactly {self._counts(kinds)}",
            "mark the spare proof `superseded`, or raise `risk` or `standard_depth` if the work needs more",
            listed(spare),
            related=_related(_counting(one) for kind in kinds for one in self._proof[kind]),
        )

    def _group(self, need: Need, unmet: set[Need]) -> tuple[Lack, str]:
        if need.lack is Lack.VARIETY and Need(Lack.COUNT, need.kind) in unmet:
            return Lack.COUNT, ""
        if need.lack is Lack.INDEPENDENCE and Need(Lack.MODALITY, need.kind, need.what) in unmet:
            return Lack.MODALITY, need.what
        if need.lack is Lack.INDEPENDENCE and self._subject.author is None:
            return need.lack, ""
        return need.lack, need.what

    def _too_few(self, needs: Needs) -> Shortfall:
        kinds = [need.kind for need in needs if need.lack is Lack.COUNT]
        phrase = listed(self._still_wanted(kind) for kind in kinds)
        message = f"{self._it} needs {self._counts(kinds)}"
        return Shortfall(
            rules.TOO_LITTLE, message, self._how_to_add(phrase), phrase, needs, "", self._all_proof()
        )

    def _too_alike(self, needs: Needs) -> Shortfall:
        have = "; ".join(
            f"its {'Validations are' if need.kind == VALIDATION else 'Evidence is'} only "
            + listed(dict.fromkeys(one.modality or "invalid" for one in self._proof[need.kind]))
            for need in needs
        )
        phrase = f"{self._wanted[VALIDATION]} distinct modalities"
        related = _related(_of_modality(one) for need in needs for one in self._proof[need.kind])
        help = "replace a repeated check with one of another kind, such as inspection or static-analysis"
        message = f"{self._it} needs {phrase}, but {have}"
        return Shortfall(rules.MISSING_MODALITY, message, help, phrase, needs, "distinct", related)

    def _no_modality(self, needs: Needs) -> Shortfall:
        kind, modality = needs[0].kind, needs[0].what
        phrase, proof = modality_phrase(modality, kind), self._proof[kind]
        have = listed(dict.fromkeys(one.modality or "invalid" for one in proof))
        word = (
            "a modality such as unit, integration or e2e" if modality == TEST else f"`modality: {modality}`"
        )
        return Shortfall(
            rules.MISSING_MODALITY,
            f"{self._it} needs {phrase}, and has {f'only {have}' if have else f'no {kind}'}",
            f"make the check, and record an approved {kind} with {word}",
            phrase,
            needs,
            modality,
            self._left_out() + _related(map(_of_modality, proof)),
        )

    def _not_independent(self, needs: Needs) -> Shortfall:
        modalities = [need.what for need in needs]
        objections = [
            (one.record, objection)
            for one in self._of.validations
            if one.modality in modalities
            if (objection := self._reviews.objection(self._subject, one.validation))
        ]
        phrase = f"an independent {listed(modalities)}"
        reasons = listed(dict.fromkeys(objection.reason for _, objection in objections), most=3)
        return Shortfall(
            rules.NOT_INDEPENDENT,
            f"{self._it} needs {phrase}, but {reasons}",
            objections[-1][1].help,
            phrase,
            needs,
            modalities[0] if self._subject.author else "author",
            _related((review, o.field, f"{review.id} is the review") for review, o in objections),
        )

    def _unproven_criterion(self, needs: Needs) -> Shortfall:
        criterion = self._nodes[needs[0].what]
        kinds = [need.kind for need in needs]
        alone = EVIDENCE in kinds and self._brief.demand.dedicated
        wanted = {VALIDATION: "a Validation", EVIDENCE: "a dedicated Evidence" if alone else "an Evidence"}
        phrase = f"{listed(wanted[kind] for kind in kinds)} for {criterion.id}"
        help = f"prove it, and list it in `acceptance_ids` of an approved {kinds[0]}"
        if alone:
            help += "; a dedicated Evidence lists no other criterion"
        if not self._subject.ids("acceptance_ids"):
            where = self._subject.id if self._is_task else f"{self._subject.id} and of the work under it"
            help += f"; if it came later, list what was delivered in `acceptance_ids` of {where}"
        related = (criterion.at().related(f"{criterion.id} is defined here"), *self._all_proof())
        message = f"{self._it} needs {phrase}, and has none"
        return Shortfall(rules.UNPROVEN_CRITERION, message, help, phrase, needs, criterion.id, related)

    def _unproven_outcome(self, needs: Needs) -> Shortfall:
        outcome = self._nodes[needs[0].what]
        return Shortfall(
            rules.UNPROVEN_OUTCOME,
            f"{self._it} needs Evidence of its own for the outcome {outcome.id}, and has none",
            f"list it in `outcome_ids` of an approved Evidence whose subject is {self._subject.id}",
            f"Evidence of {outcome.id}",
            needs,
            outcome.id,
            (outcome.at().related(f"{outcome.id} is declared here"), *self._all_proof()),
        )

    def _counts(self, kinds: Sequence[str]) -> str:
        own = "" if self._is_task else " of its own"
        wanted = listed(amount(self._wanted[kind], kind) for kind in kinds)
        have = listed(str(len(self._proof[kind])) for kind in kinds)
        return f"{wanted}{own}{',' if len(kinds) > 1 else ''} and has {have}"

    def _still_wanted(self, kind: str) -> str:
        have = len(self._proof[kind])
        return amount(self._wanted[kind] - have, kind, "more" if have else "")

    def _how_to_add(self, what: str) -> str:
        parts = [f"record {what} with `subject_id: {self._subject.id}`"]
        parts += [f"{one.record.id} does not count: it {one.reason}" for one in self._of.uncounted[:2]]
        if self._of.stale:
            parts.append(f"proof that is not of {self._subject.final_commit} does not count")
        if not self._is_task:
            parts.append("proof of the work under it does not count")
        return "; ".join(parts)

    def _all_proof(self) -> tuple[Related, ...]:
        return self._left_out() + _related(map(_counting, (*self._of.validations, *self._of.evidence)))

    def _left_out(self) -> tuple[Related, ...]:
        """The likeliest cause of a shortfall, so it is shown first."""
        return _related(
            (one.record, "status", f"{one.record.id} does not count: it {one.reason}")
            for one in self._of.uncounted
        )


Remark = tuple[Node, str, str]


def _related(remarks: Iterable[Remark]) -> tuple[Related, ...]:
    return tuple(node.at(field).related(text) for node, field, text in islice(remarks, _MOST_RELATED))


def _counting(one: Counted) -> Remark:
    return one.record, "id", f"{one.id} counts"


def _of_modality(one: Counted) -> Remark:
    return one.record, "modality", f"{one.id} is {one.modality or 'of no valid modality'}"


def _commit_of(one: Counted, final: str | None) -> str:
    """The commit that keeps it from counting: its own, or its Validation's."""
    commit = one.validation.commit if same_commit(one.commit, final) else one.commit
    return f"at {commit}" if commit else "no commit"


def _is_of(one: Counted, final: str | None) -> str:
    return f"is not of the final commit ({_commit_of(one, final)})"
