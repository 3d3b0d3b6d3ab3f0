"""Can the catalog's agents do what it asks of them, and is autonomy bounded?"""

from collections.abc import Iterator

from zaip_lint.api import (
    Finding,
    Findings,
    Graph,
    Project,
    Relation,
    Severity,
    Unchecked,
    listed,
    nearest,
    rule,
)
from zaip_lint.dialects.zaip.agents import Profile, denies_writing, profile, profile_named
from zaip_lint.dialects.zaip.assurance import effective_risk
from zaip_lint.dialects.zaip.records import (
    Agent,
    Delegation,
    Permission,
    ProjectConfig,
    Proof,
    Run,
    Squad,
    Task,
)
from zaip_lint.dialects.zaip.vocabulary import Risk, RunPhase, Runtime

_MOST_ATTEMPTS = 3
# The reader caps numbers here, `.inf` among them.
_ENDLESS = 1e300


@rule("agents/invalid-delegation", Severity.HIGH, dialect="zaip")
def invalid_delegation(project: Project) -> Findings:
    """A squad delegates from or to an agent that is not its member, or to one that lacks the capability.

    The `capability` is that of the agent in `to`, and one that it inherits counts. Add the agent to
    `members`, or delegate to an agent that can do the work.
    """
    graph = project.graph
    for squad in project.records(Squad):
        if not _knows_members(graph, squad) and squad.delegations:
            yield Unchecked(f"the members of {squad.id} are not all known", squad.id)
        else:
            yield from _outsiders(graph, squad)
        for delegation in squad.delegations:
            yield from _incapable(graph, squad, delegation)


def _knows_members(graph: Graph, squad: Squad) -> bool:
    """One that is invalid, unreadable or a slip for a known agent may be anyone; a stranger is no one."""
    lost = (edge for edge in graph.outgoing(squad) if edge.link.field == "members" and edge.target is None)
    return not any(edge.link.target is None or graph.gap_for(edge) or graph.near(edge) for edge in lost)


def _outsiders(graph: Graph, squad: Squad) -> Iterator[Finding]:
    """Each once, however many delegations name it."""
    seen = set(graph.targets(squad, "members"))
    for edge in graph.outgoing(squad):
        if edge.link.field == "delegation" and (agent := edge.target) and agent not in seen:
            seen.add(agent)
            yield squad.on(edge.link.anchor).finding(
                f"{squad.id} delegates {edge.link.anchor.keys[-1]} {agent.id}, which is not a member",
                f"add {agent.id} to `members`, or name a member",
                key=agent.id,
                related=(squad.at("members").related("the squad's members"),),
            )


def _incapable(graph: Graph, squad: Squad, delegation: Delegation) -> Findings:
    taker, capability = graph.find(delegation.taker, squad.scope), delegation.capability
    if not isinstance(taker, Agent) or capability is None:
        return
    able = profile(graph, taker)
    if capability in able.capabilities:
        return
    if not able.knows("capabilities"):
        yield Unchecked(f"the capabilities of {taker.id} are not all known", squad.id)
        return
    meant = nearest(capability, able.capabilities)
    yield squad.on(delegation.anchor.at("capability")).finding(
        f"{squad.id} delegates {capability} to {taker.id}, which has "
        + (f"only {listed(able.capabilities)}" if able.capabilities else "no capabilities"),
        f"did you mean `{meant}`?" if meant else "name a capability of the agent in `to`, or another agent",
        key=f"{delegation.giver} {taker.id} {capability}",
        related=(taker.at("capabilities").related(f"what {taker.id} can do"),),
    )


@rule("agents/permission-conflict", Severity.HIGH, dialect="zaip")
def permission_conflict(project: Project) -> Findings:
    """An agent is both allowed and denied one thing, or has write scopes though it may not write.

    Permissions are compared within their area, where `deny: [all]` denies every one. Which side wins is up
    to the tool that runs the agent, so remove the side that is not meant.
    """
    for agent in project.records(Agent):
        for permission in agent.permissions:
            yield from _both_ways(agent, permission)
        barring = next((p for p in agent.permissions if denies_writing(p)), None)
        if barring and agent.write_scopes:
            yield agent.at("write_scopes").finding(
                f"{agent.id} is denied workspace-write, but may write to {listed(agent.write_scopes)}",
                "empty `write_scopes`, or lift the denial",
                key="write_scopes",
                related=(agent.at("permissions", barring.area, "deny").related("writing is denied here"),),
            )


def _both_ways(agent: Agent, permission: Permission) -> Iterator[Finding]:
    area, deny = permission.area, permission.deny
    for word in dict.fromkeys(permission.allow):
        if word in deny or "all" in deny:
            how = "" if word in deny else " (by `all`)"
            yield agent.at("permissions", area, "allow", permission.allow.index(word)).finding(
                f"{agent.id} is both allowed and denied{how} {word} under `{area}`",
                "remove it from `allow`, or narrow `deny`",
                key=f"{area} {word}",
                related=(agent.at("permissions", area, "deny").related("it is denied here"),),
            )


@rule("agents/self-review", Severity.HIGH, dialect="zaip")
def self_review(project: Project) -> Findings:
    """A squad promises independent review, and cannot give it.

    A role is among both its `executor_roles` and its `reviewer_roles`, or no member can approve the work of
    an executor role. A member can when it has a reviewer role and `can_approve: true`, and the executor's
    role is neither its own nor in its `cannot_review_roles`. Separate the roles, or add such a member.
    """
    for squad in project.records(Squad):
        if not squad.independent:
            continue
        unreviewed = []
        for role in dict.fromkeys(squad.executor_roles):
            if role in squad.reviewer_roles:
                yield squad.at("review_policy", "reviewer_roles", squad.reviewer_roles.index(role)).finding(
                    f"{squad.id} asks for independent review, but {role} is both executor and reviewer",
                    f"take {role} out of one of the two lists",
                    key=role,
                    related=(squad.at("review_policy", "executor_roles").related("it is an executor here"),),
                )
            elif not _has_approver(project.graph, squad, role):
                unreviewed.append(role)
        if unreviewed:
            yield _without_approver(project.graph, squad, unreviewed)


def _members(graph: Graph, squad: Squad) -> list[Profile]:
    return [profile(graph, agent) for agent in graph.targets(squad, "members") if isinstance(agent, Agent)]


def _has_approver(graph: Graph, squad: Squad, role: str) -> bool:
    return any(
        member.can_approve
        and (member.role in squad.reviewer_roles or not squad.reviewer_roles)
        and role not in (member.role, *member.cannot_review_roles)
        for member in _members(graph, squad)
    )


def _without_approver(graph: Graph, squad: Squad, roles: list[str]) -> Finding | Unchecked:
    is_known = _knows_members(graph, squad) and all(m.knows("role", "review") for m in _members(graph, squad))
    if not is_known or "review_policy" in squad.invalid:
        return Unchecked(f"who may approve in {squad.id} is not fully known", squad.id)
    reviewer = f"the role {listed(squad.reviewer_roles, 'or')}" if squad.reviewer_roles else "another role"
    return squad.at("review_policy", "executor_roles", squad.executor_roles.index(roles[0])).finding(
        f"{squad.id} asks for independent review, but no member can approve work by {listed(roles, 'or')}",
        f"add a member with {reviewer} and `can_approve: true`, whose `cannot_review_roles` allows it",
        key="no approver",
        related=(squad.at("members").related("the squad's members"),),
    )


@rule("agents/unbounded-autonomy", Severity.HIGH, dialect="zaip")
def unbounded_autonomy(project: Project) -> Findings:
    """The runtime is `autonomous`, and is not told what to run or within which limits.

    Under `execution`, name the `provider` and `model`, and give `lease_seconds` and `max_parallelism` a
    finite number above zero. Or go back to `runtime: manual`.
    """
    for config in project.records(ProjectConfig):
        if config.runtime is not Runtime.AUTONOMOUS:
            continue
        names = {"provider": config.provider, "model": config.model}
        limits = {"lease_seconds": config.lease_seconds, "max_parallelism": config.max_parallelism}
        lacking = [f"a `{field}`" for field, name in names.items() if not name]
        for field, limit in limits.items():
            if limit is None and "execution" in config.invalid:
                yield Unchecked(f"`execution` in {config.path} is invalid")
            elif limit is None:
                lacking.append(f"a `{field}`")
            elif not limit > 0:
                lacking.append(f"a positive `{field}` (it is {limit:g})")
            elif limit >= _ENDLESS:
                lacking.append(f"a finite `{field}`")
        if lacking:
            yield config.at("execution", "runtime").finding(
                f"the runtime is autonomous, but lacks {listed(lacking)}",
                "complete `execution`, or set `runtime: manual`",
            )


@rule("agents/too-many-attempts", Severity.HIGH, dialect="zaip")
def too_many_attempts(project: Project) -> Findings:
    """A Task has taken more attempts than its risk allows: 1 when it is lite, else 3.

    Work that keeps failing needs a new plan, not another try. Raise the `risk` of a lite Task; otherwise
    cancel the Task, and plan what is left as a new one.

    Its `attempts` says how many it took. As a strict check, so do its execution Runs, leaving out those
    that only review or help, and the Sub-Runs of an attempt.
    """
    for task in project.records(Task):
        stated, linked = task.attempts or 0, _runs_of(project.graph, task)
        if stated <= 1 and len(linked) <= 1:
            continue
        runs = _attempts_among(project, linked, task)
        risk = effective_risk(task, project.settings)
        most = 1 if risk is Risk.LITE else _MOST_ATTEMPTS
        which = f"a {risk}" if risk else "any"
        allowed = f"{which} Task gets " + ("one" if most == 1 else f"at most {most}")
        if stated > most:
            yield task.at("attempts").finding(
                f"{task.name} has taken {stated:g} attempts; {allowed}", _after_too_many(stated)
            )
        elif len(runs) > most:
            yield task.at("risk" if task.risk else "id").finding(
                f"{task.name} has taken {len(runs)} attempts, in {listed(run.id for run in runs)}; {allowed}",
                _after_too_many(len(runs)),
                key="runs",
                related=tuple(run.at().related("an attempt") for run in runs[: most + 1]),
                strict=True,
            )


def _after_too_many(attempts: float) -> str:
    if attempts <= _MOST_ATTEMPTS:
        return "raise its `risk`, since it was not a small change after all"
    return "cancel it, and plan what is left as a new Task"


def _runs_of(graph: Graph, task: Task) -> list[Run]:
    linked = graph.targets(task, "run_id") + graph.sources(task, Relation.CITES)
    return [run for run in dict.fromkeys(linked) if isinstance(run, Run)]


def _attempts_among(project: Project, linked: list[Run], task: Task) -> list[Run]:
    graph = project.graph
    runs = [run for run in linked if _is_attempt(project, run, task)]
    attempts = set(runs)
    return [run for run in runs if attempts.isdisjoint(graph.targets(run, "parent_run_id"))]


def _is_attempt(project: Project, run: Run, task: Task) -> bool:
    if run.run_phase is not RunPhase.EXECUTION or not run.live or not project.graph.is_first(run):
        return False
    if run.agent and run.agent == task.author:
        return True
    agent = profile_named(project, run.agent, run.scope)
    if agent and (agent.is_read_only or agent.only_helps):
        return False
    made_proof = any(isinstance(one, Proof) for one in project.graph.sources(run, Relation.CITES))
    return run.id in task.ids("run_id") or not made_proof
