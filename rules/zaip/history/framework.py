"""How ZAIP's lock and agent catalog became laxer."""

from collections.abc import Iterator
from contextlib import suppress

from zaip_lint.api import (
    Anchor,
    Finding,
    Findings,
    Node,
    Project,
    Unchecked,
    UnreadableError,
    listed,
    part_of,
)
from zaip_lint.dialects.zaip import kinds
from zaip_lint.dialects.zaip.agents import Profile, profile
from zaip_lint.dialects.zaip.layout import SCOPE
from zaip_lint.dialects.zaip.records import Agent, FrameworkLock, ManagedFile, Squad, Validation

from ...history.comparison import OR_ACCEPT, RESTORE, UNDO, Comparison, compared
from ...history.gate import gate_loosened


@part_of(gate_loosened, dialect="zaip")
def laxer_framework(project: Project) -> Findings:
    comparison = compared(project)
    if comparison.base.paths and comparison.touched:
        yield from _laxer_lock(comparison)
        yield from _laxer_catalog(comparison)


def _laxer_lock(comparison: Comparison) -> Findings:
    project = comparison.project
    old, new = (next(iter(side.records(FrameworkLock)), None) for side in (comparison.base, project))
    if comparison.touched.isdisjoint(lock.path for lock in (old, new) if lock):
        return
    # With no lock, the layout rules apply.
    if new and new.layout == 2 and (old.layout == 3 if old else comparison.base.loaded.dialects):
        message = "the lock now names layout 2, which turns off the layout rules"
        yield new.at("layout", "version").finding(message, UNDO, key="layout")
    if old is None:
        return
    if new is None:
        fate = "can no longer be read" if old.path in project.paths else "was deleted"
        yield Finding(Anchor(old.path), f"the framework lock {fate}", RESTORE, key="lock")
    elif new.framework_version in (None, old.framework_version):
        yield from _relocked(project, old, new)


def _relocked(project: Project, old: FrameworkLock, new: FrameworkLock) -> Iterator[Finding]:
    entries = {entry.path: entry for entry in new.files}
    known = {entry.path for entry in old.files}
    moved = {entry.sha256 for entry in new.files if entry.path not in known and entry.sha256}
    version = f"is still {new.framework_version}" if new.framework_version else "names no new version"
    help = (
        "restore the file and its hash, and put your own wording in a Rule under .agents/rules/project/; "
        f"set `framework.version` if this is an upgrade; {OR_ACCEPT}"
    )
    for before in old.files:
        entry = entries.get(before.path)
        if entry is None and before.sha256 not in moved:
            place, what = new.at("managed_files", on_key=True), f"{before.path} is no longer locked"
        elif entry and before.sha256 and not _same_content(project, before, entry):
            place = new.on(entry.anchor)
            what = f"the locked hash of {entry.path} {'changed' if entry.sha256 else 'was removed'}"
        else:
            continue
        yield place.finding(f"{what}, and `framework.version` {version}", help, key=f"lock.{before.path}")


def _same_content(project: Project, old: ManagedFile, new: ManagedFile) -> bool:
    """A file has two hashes: as it is, and with LF line ends."""
    if old.sha256 == new.sha256:
        return True
    if old.sha256 and new.sha256 and new.path in project.paths:
        with suppress(UnreadableError):
            digest = project.digest(new.path)
            return digest.matches(old.sha256) and digest.matches(new.sha256)
    return False


def _laxer_catalog(comparison: Comparison) -> Findings:
    project, base = comparison.project, comparison.base
    before, now = ([a for a in side.records(Agent) if a.scope == SCOPE] for side in (base, project))
    if not before or comparison.touched.isdisjoint(agent.path for agent in (*before, *now)):
        return
    if gap := project.graph.gap_in(SCOPE, kinds.AGENT):
        yield Unchecked(f"{gap.path} cannot be read, so review rights were not compared")
    elif not now:
        message = "the agent catalog is gone, and with it every limit on who may review"
        yield Finding(Anchor(before[0].path), message, RESTORE, key="catalog")
        return
    else:
        yield from _unlisted_reviewers(comparison)
    yield from _wider_rights(comparison, now)
    for old_squad, squad in comparison.pairs(Squad):
        if squad and old_squad.independent and not squad.independent and squad.scope == SCOPE:
            place = squad.at("review_policy", "independent")
            yield place.finding(f"{squad.id} no longer asks for independent review", UNDO, key="independent")


def _wider_rights(comparison: Comparison, agents: list[Agent]) -> Findings:
    project, base = comparison.project, comparison.base
    before = {old: profile(base.graph, old) for old in base.records(Agent) if old.scope == SCOPE}
    barred = {role for rights in before.values() for role in rights.cannot_review_roles}
    profiles = {agent: profile(project.graph, agent) for agent in agents}
    gains: dict[Agent, list[tuple[tuple[str, ...], str]]] = {}
    for agent, rights in profiles.items():
        old = project.counterparts.then(agent)
        if rights.knows("review", "role"):
            gains[agent] = list(_gains(before.get(old) if isinstance(old, Agent) else None, rights, barred))
        else:
            yield Unchecked("a broken link or value hides its review rights", agent.id)
    for agent, own in gains.items():
        # What an heir gains along with its ancestor is reported there. In a circle, nobody is the heir.
        ancestors = [a for a in profiles[agent].lineage[1:] if agent not in profile(project.graph, a).lineage]
        for keys, how in own:
            if not any((keys, how) in gains.get(ancestor, ()) for ancestor in ancestors):
                yield agent.at(*keys).finding(f"{agent.id} {how}", UNDO, key=keys[-1])


def _gains(old: Profile | None, new: Profile, barred: set[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    if old is None:
        if new.can_approve:
            yield ("review", "can_approve"), "is new, and may approve work"
        return
    roles = [role for role in old.cannot_review_roles if role not in new.cannot_review_roles]
    # Unset lies between the two: it bars no review, and makes no reviewer for a squad.
    rising = (False, None, True)
    if rising.index(new.can_approve) > rising.index(old.can_approve):
        yield ("review", "can_approve"), "may now approve work"
    elif new.can_approve is not False and roles:
        yield ("review", "cannot_review_roles"), f"may now review the work of {listed(roles)}"
    if old.role in barred and new.role not in barred:
        yield ("role",), f"is no longer {old.role}, so agents that may not review that role may review it"


def _unlisted_reviewers(comparison: Comparison) -> Iterator[Finding]:
    """An agent may leave the catalog, but not so as to shed its limits."""
    left: dict[str, Node] = {}
    for old, new in comparison.pairs(Agent):
        limits = profile(comparison.base.graph, old)
        if new is None and (limits.can_approve is False or limits.cannot_review_roles):
            left[old.id] = old
    if not left:
        return
    for was, review in comparison.arrivals(Validation):
        approved_before = was and was.approved and was.verifier == review.verifier
        if review.approved and not approved_before and (agent := left.pop(review.verifier or "", None)):
            yield comparison.last_place(agent).finding(
                f"{agent.id} left the catalog, which limited its reviews, and now approves {review.id}",
                UNDO,
                key="catalog",
                related=(review.at("verifier").related("it approves here"),),
            )
