"""No change passes by asking less of its work, or by taking back what proved it."""

from collections.abc import Iterator
from operator import attrgetter

from zaip_lint.analysis.claims import PROOF_FAMILY
from zaip_lint.api import Finding, Findings, Node, Phase, Project, Unchecked, listed, part_of
from zaip_lint.dialects.zaip.assurance import effective_depth, effective_risk
from zaip_lint.dialects.zaip.records import Outcome, Release, Task, Work
from zaip_lint.dialects.zaip.vocabulary import Depth, Risk, normal, phases

from ...history.comparison import OR_ACCEPT, RESTORE, Comparison, compared, name_of
from ...history.proof import proof_weakened
from ...history.suppressions import new_suppressions
from .finishing import eased_work
from .pins import unpinned_proof

# All that decides which criteria a piece of work answers for.
_PLACE_IN_THE_GRAPH = attrgetter("kind", "role", "id", "scope", "namespace", "parent", "live")
_AIM = attrgetter("relation", "target", "kinds", "scope", "namespace")


@part_of(proof_weakened, dialect="zaip")
def weaker_records(project: Project) -> Findings:
    comparison = compared(project)
    yield from new_suppressions(comparison, lambda name: name.partition("/")[0] != PROOF_FAMILY)
    if comparison.touched:
        yield from _lower_demands(comparison)
        yield from _withdrawn_work(comparison)
        yield from _lost_criteria(comparison)
        yield from _lost_outcomes(comparison)
        yield from unpinned_proof(comparison)
        yield from eased_work(comparison)


def _lower_demands(comparison: Comparison) -> Iterator[Finding]:
    for old, task in comparison.pairs(Task):
        if task is None:
            continue
        yield from _lower_level(comparison, old, task)
        lost = [word for word in old.sensitivities if word not in task.sensitivities]
        if lost and "sensitivities" not in task.invalid:
            place = task.at("sensitivities") if task.sensitivities else task.at()
            yield place.finding(
                f"{name_of(old, task)} is no longer marked {listed(lost)}", RESTORE, key="sensitivities"
            )
    for was, release in comparison.pairs(Release):
        if (
            release
            and was.risk is Risk.CRITICAL
            and release.risk is not was.risk
            and "risk" not in release.invalid
        ):
            message = f"the risk of {release.id} dropped from critical to standard"
            yield (release.at("risk") if release.risk else release.at()).finding(message, RESTORE, key="risk")


def _lower_level(comparison: Comparison, old: Task, task: Task) -> Iterator[Finding]:
    before = effective_risk(old, comparison.base.settings)
    now = effective_risk(task, comparison.project.settings)
    rising = list(Risk)
    # Where neither states a risk, it is the default that dropped: `history/gate-loosened`.
    if before and now and rising.index(now) < rising.index(before) and (old.risk or task.risk):
        message = f"the risk of {name_of(old, task)} dropped from {before} to {now}"
        yield (task.at("risk") if task.risk else task.at()).finding(message, RESTORE, key="risk")
    depths = effective_depth(old), effective_depth(task)
    if before is now is Risk.STANDARD and depths == (Depth.ELEVATED, Depth.BASE):
        field = "standard_depth" if task.standard_depth is Depth.BASE else "write_scopes"
        yield task.at(field).finding(
            f"the depth of {name_of(old, task)} dropped from elevated to base",
            f"set `standard_depth: elevated`, {OR_ACCEPT}",
            key="depth",
        )


def _withdrawn_work(comparison: Comparison) -> Findings:
    for old, new in (*comparison.pairs(Work), *comparison.pairs(Release)):
        if old.phase is not Phase.DONE:
            continue
        if new is None and (gap := comparison.unreadable(old)):
            yield Unchecked(f"{gap.path} cannot be read", old.id)
        elif new is None:
            message = f"{old.id} was done, and {comparison.fate(old)}"
            yield comparison.last_place(old).finding(message, RESTORE, key="done")
        elif _escapes_its_proof(comparison, new):
            yield new.at("status").finding(
                f"{name_of(old, new)} was {old.status} and is now {new.status}, so its proof goes unchecked",
                f"leave it {old.status} and open a rework Task, {OR_ACCEPT}",
                key="done",
            )


def _escapes_its_proof(comparison: Comparison, node: Node) -> bool:
    if isinstance(node, Release):
        # It is superseded in the ordinary course of things, but what has shipped cannot be taken back.
        return node.phase is Phase.OPEN
    if node.phase is Phase.OPEN:
        # Reopening withdraws the claim, unless the change coins its own open word, such as `finished`.
        return phases(comparison.base.settings).get(normal(node.status)) is not Phase.OPEN
    return node.phase is Phase.RETIRED


def _lost_criteria(comparison: Comparison) -> Findings:
    project, base = comparison.project, comparison.base
    if _keeps_every_link(project, base):
        return
    now = project.counterparts.now
    # What a plan loses through a done child is reported at the child.
    explained: set[tuple[Node, Node]] = set()
    done = [work for work in base.records(Work) if work.phase is Phase.DONE]
    for old in sorted(done, key=lambda work: -len(_ancestors(base, work))):
        new = now(old)
        criteria = project.criteria(new) if new and new.live else None
        kept = set(criteria.nodes if criteria else ())
        lost = [c for was in base.criteria(old).live if (c := now(was)) and c.live and c not in kept]
        own = [criterion for criterion in lost if (old, criterion) not in explained]
        explained.update((plan, criterion) for criterion in lost for plan in _ancestors(base, old))
        if not (own and new and criteria):
            continue
        if not criteria.complete:
            yield Unchecked("a broken link or file hides some of its criteria", new.id)
            continue
        field = next((name for name in ("acceptance_ids", "requirement_ids") if new.ids(name)), "status")
        yield new.at(field).finding(
            f"{new.id} was done, and no longer answers for {listed(criterion.id for criterion in own)}",
            f"list it again, mark the criterion `(retired)` if it no longer applies, {OR_ACCEPT}",
            key="criteria",
            related=tuple(criterion.at().related(f"{criterion.id} is still live") for criterion in own[:3]),
        )


def _keeps_every_link(project: Project, base: Project) -> bool:
    """As when work is added, reworded or finished. Then the links of the base need not be followed."""
    if project.graph.duplicates or base.graph.duplicates:
        return False
    for old in base.graph.nodes:
        new = project.counterparts.now(old)
        if new is old:
            continue
        if new is None or _PLACE_IN_THE_GRAPH(old) != _PLACE_IN_THE_GRAPH(new):
            return False
        if old.links is not new.links and list(map(_AIM, old.links)) != list(map(_AIM, new.links)):
            return False
    return True


def _ancestors(project: Project, node: Node) -> list[Node]:
    line: list[Node] = []
    while (parent := project.graph.parent(node)) and parent not in line:
        line.append(node := parent)
    return line


def _lost_outcomes(comparison: Comparison) -> Iterator[Finding]:
    for outcome, kept in comparison.pairs(Outcome):
        old = comparison.base.graph.parent(outcome)
        prd = old and comparison.project.counterparts.now(old)
        if not (old and prd and old.phase is Phase.DONE and prd.live) or "outcomes" in prd.invalid:
            continue
        if kept is None or kept.parent != prd.id:
            message = f"{prd.id} was done, and no longer has the outcome {outcome.id}"
            yield prd.at("outcomes", on_key=True).finding(message, RESTORE, key=f"outcome.{outcome.id}")
