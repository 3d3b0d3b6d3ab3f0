"""Brings together the table, the proof and the doubts."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from zaip_lint.api import Node, Project, Relation
from zaip_lint.dialects.zaip.assurance.assessment import Assessment, Doubt, Shortfall
from zaip_lint.dialects.zaip.assurance.doubts import Blurs
from zaip_lint.dialects.zaip.assurance.independence import Reviews, tasks_by_run
from zaip_lint.dialects.zaip.assurance.needs import (
    CEREMONIAL,
    NOT_INDEPENDENT,
    RULE_OF,
    STALE,
    UNPROVEN_CRITERION,
    UNPROVEN_OUTCOME,
    Brief,
    Lack,
    Need,
)
from zaip_lint.dialects.zaip.assurance.proof import Counted, Holding, at_commit, holdings, is_commit
from zaip_lint.dialects.zaip.assurance.table import REVIEWS, Demand, level_of
from zaip_lint.dialects.zaip.kinds import EVIDENCE, VALIDATION
from zaip_lint.dialects.zaip.records import Criterion, Outcome, Prd, Run, Work
from zaip_lint.dialects.zaip.vocabulary import Risk


def assurance(project: Project) -> "Assurance":
    return project.shared(Assurance)


class Assurance:
    def __init__(self, project: Project) -> None:
        self._project = project
        graph = self._graph = project.graph
        self._holdings = holdings(graph)
        self._blurs = Blurs(graph)
        self._reviews = Reviews(graph)
        self._tasks_by_run = tasks_by_run(graph)
        self._retired = frozenset(c.id for c in project.records(Criterion) if not c.live)
        self._assessments: dict[Work, Assessment] = {}

    def of(self, subject: Work) -> Assessment:
        if subject not in self._assessments:
            self._assessments[subject] = self._assess(subject)
        return self._assessments[subject]

    def validations(self, subject: Node) -> Sequence[Counted]:
        """The Validations that count for a Task, SPEC, PRD or Release."""
        return (self.of(subject) if isinstance(subject, Work) else self._held(subject)).validations

    def evidence(self, subject: Node) -> Sequence[Counted]:
        """The Evidence that counts for a Task, SPEC, PRD or Release."""
        return (self.of(subject) if isinstance(subject, Work) else self._held(subject)).evidence

    def hidden_proof(self, subject: Node) -> str | None:
        """Why a subject may have more proof than can be counted: an unreadable file or invalid field."""
        return next((blur.reason for blur in self._blurs.of(subject)), None)

    def _held(self, subject: Node) -> Holding:
        return self._holdings.get(subject) or Holding()

    def _assess(self, subject: Work) -> Assessment:
        level, held = level_of(subject, self._project.settings), self._held(subject)
        demand = level.demand
        validations, evidence = tuple(held.validations), tuple(held.evidence)
        stale: tuple[Counted, ...] = ()
        if demand and demand.at_final_commit and is_commit(subject.final_commit):
            validations = at_commit(validations, subject.final_commit)
            evidence = at_commit(evidence, subject.final_commit)
            fresh = {*validations, *evidence}
            stale = tuple(one for one in (*held.validations, *held.evidence) if one not in fresh)
        brief = self._brief(subject, demand) if demand else None
        exactly = demand is not None and demand.exactly and subject.parent is None
        bare = Assessment(subject, level, brief, exactly, validations, evidence, stale, tuple(held.uncounted))
        if brief is None:
            rules = dict.fromkeys((*RULE_OF.values(), CEREMONIAL))
            reason = f"the risk or depth of {subject.id} is not known: {level.label}"
            return replace(bare, doubts=tuple(Doubt(r, reason) for r in rules if r != UNPROVEN_OUTCOME))
        verdicts = list(self._judge(bare, brief))
        if not verdicts:
            return bare
        return replace(
            bare,
            shortfalls=tuple(verdict for verdict in verdicts if isinstance(verdict, Shortfall)),
            doubts=tuple(dict.fromkeys(verdict for verdict in verdicts if isinstance(verdict, Doubt))),
        )

    def _brief(self, subject: Work, demand: Demand) -> Brief:
        def is_independent(review: Counted) -> bool:
            objection = self._reviews.objection(subject, review.validation)
            return objection is None or not objection.certain

        parts = self._graph.children(subject) if isinstance(subject, Prd) else ()
        outcomes = list({part.id: part for part in parts if isinstance(part, Outcome)}.values())
        return Brief(demand, self._project.criteria(subject).live, outcomes, self._retired, is_independent)

    def _judge(self, bare: Assessment, brief: Brief) -> Iterator[Shortfall | Doubt]:
        subject, demand = bare.subject, brief.demand
        yield from self._doubts(bare, demand)
        unmet = []
        blurs = [b for b in self._blurs.of(subject) if demand.at_final_commit or not b.only_at_commit]
        for need in brief.unmet(bare.validations, bare.evidence):
            if blur := next((blur for blur in blurs if blur.hides(need)), None):
                yield Doubt(RULE_OF[need.lack], blur.reason)
            else:
                unmet.append(need)
        sharing = self._sharing_its_run(subject) if bare.risk is Risk.CRITICAL else None
        no_commit = demand.at_final_commit and not (
            is_commit(subject.final_commit) or "final_commit" in subject.invalid
        )
        spare = _spare(bare, demand)
        if spare and (reason := self._hidden_parent(subject)):
            yield Doubt(CEREMONIAL, reason)
            spare = []
        if not (unmet or sharing or no_commit or spare):
            return
        # Only a subject that falls short needs words.
        from zaip_lint.dialects.zaip.assurance.shortfalls import Explainer

        explainer = Explainer(bare, brief, self._reviews)
        own = [explainer.shared_run(*sharing)] if sharing else []
        own += [explainer.no_final_commit()] if no_commit else []
        if unmet and not (bare.validations or bare.stale):
            yield explainer.nothing([*unmet, *(need for shortfall in own for need in shortfall.needs)])
            return
        outdated = self._outdated(bare, brief, unmet)
        yield from explainer.explain([need for need in unmet if need not in outdated])
        yield from [explainer.stale(list(outdated))] if outdated else ()
        yield from [explainer.excess(spare)] if spare else ()
        yield from own

    def _outdated(self, bare: Assessment, brief: Brief, unmet: list[Need]) -> dict[Need, None]:
        """The needs that proof of other commits would have met."""
        if not bare.stale:
            return {}
        held = self._held(bare.subject)
        anyway = set(brief.unmet(held.validations, held.evidence))
        outdated = {need: None for need in unmet if need not in anyway}
        # Whether a review is independent matters only once there is one that counts.
        for review in REVIEWS:
            if Need(Lack.MODALITY, VALIDATION, review) in outdated:
                outdated[Need(Lack.INDEPENDENCE, VALIDATION, review)] = None
        return outdated

    def _doubts(self, bare: Assessment, demand: Demand) -> Iterator[Doubt]:
        """What may hide a shortfall."""
        subject = bare.subject
        if not self._project.criteria(subject).complete:
            yield Doubt(UNPROVEN_CRITERION, f"a broken link or file may hide criteria of {subject.id}")
        if "outcomes" in subject.invalid:
            yield Doubt(UNPROVEN_OUTCOME, f"`outcomes` of {subject.id} is invalid")
        if demand.at_final_commit and "final_commit" in subject.invalid:
            yield Doubt(STALE, f"`final_commit` of {subject.id} is invalid")
        for modality in demand.validation_modalities:
            reviews = (
                [one for one in bare.validations if one.modality == modality] if modality in REVIEWS else ()
            )
            objections = [self._reviews.objection(subject, one.validation) for one in reviews]
            if None not in objections:
                yield from (Doubt(NOT_INDEPENDENT, o.reason) for o in objections if o and not o.certain)

    def _sharing_its_run(self, task: Work) -> tuple[str, list[Node]] | None:
        """A Run that the Task names, or that names it, with the other Tasks of that Run."""
        naming = (node.id for node in self._graph.sources(task, Relation.CITES) if isinstance(node, Run))
        for run in (*task.ids("run_id")[:1], *naming):
            tasks = self._tasks_by_run.get(run, ())
            others: list[Node] = [other for other in tasks if other.id != task.id]
            if others and task in tasks:
                return run, others
        return None

    def _hidden_parent(self, task: Work) -> str | None:
        """Why a Task that seems to be standalone may not be."""
        for edge in self._graph.outgoing(task):
            if edge.link.field in ("spec_id", "change_id") and (
                edge.target is None or "source" in edge.target.invalid
            ):
                return f"`{edge.link.field}` of {task.id} leads nowhere, so it may have a parent"
        return None


def _spare(bare: Assessment, demand: Demand) -> list[str]:
    """The kinds of proof that it has too much of."""
    over = (
        (VALIDATION, len(bare.validations) > demand.validations),
        (EVIDENCE, len(bare.evidence) > demand.evidence),
    )
    return [kind for kind, is_over in over if is_over] if bare.exactly else []
