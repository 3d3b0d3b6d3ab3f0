"""What an agent of the catalog is and may do, once inheritance is applied."""

from functools import cached_property

from msgspec import Struct

from zaip_lint.api import Graph, Project
from zaip_lint.dialects.zaip.records import Agent, Permission

# The kinds of execution that the published catalog knows.
DELIVERY = "delivery"
INTERACTION = "interaction"


class Profile(Struct, frozen=True, dict=True):
    """Lists add up along the line of inheritance; of single values, the nearest wins."""

    # The agent, then each one that it inherits from.
    lineage: tuple[Agent, ...]
    # False when the line ends in a link that does not resolve.
    whole: bool

    @property
    def agent(self) -> Agent:
        return self.lineage[0]

    @property
    def role(self) -> str | None:
        giver = next((a for a in self.lineage if a.agent_role or "role" in a.invalid), None)
        return giver.agent_role if giver else None

    @property
    def can_approve(self) -> bool | None:
        giver = next((a for a in self.lineage if a.can_approve is not None or "review" in a.invalid), None)
        return giver.can_approve if giver else None

    @property
    def capabilities(self) -> list[str]:
        return list(dict.fromkeys(word for agent in self.lineage for word in agent.capabilities))

    @property
    def cannot_review_roles(self) -> list[str]:
        return list(dict.fromkeys(role for agent in self.lineage for role in agent.cannot_review_roles))

    @cached_property
    def write_scopes(self) -> list[str] | None:
        return _added_up([agent.write_scopes for agent in self.lineage if agent.states_write_scopes])

    @cached_property
    def eligibility(self) -> list[str] | None:
        return _added_up([agent.eligibility for agent in self.lineage])

    @property
    def soft_input_tokens(self) -> float | None:
        return next((agent.soft_input_tokens for agent in self.lineage if agent.soft_input_tokens), None)

    @cached_property
    def is_read_only(self) -> bool:
        """By its own permissions. One that has write scopes as well is `agents/permission-conflict`."""
        if self.agent.write_scopes:
            return False
        return any(
            denies_writing(one) or (one.area.lower() == "filesystem" and one.allow == ("read-only",))
            for one in self.agent.permissions
        )

    @property
    def only_helps(self) -> bool:
        """Eligible for no execution of its own, as a reviewer or an orchestrator is."""
        return self.eligibility == []

    @property
    def is_finalizer(self) -> bool:
        return self.role == "execution-finalizer" or "lifecycle-finalization" in self.capabilities

    def knows(self, *fields: str) -> bool:
        """Whether no broken link or invalid value hides a part of these fields."""
        return self.whole and not any(field in agent.invalid for agent in self.lineage for field in fields)


def _added_up(lists: list[tuple[str, ...] | None]) -> list[str] | None:
    stated = [words for words in lists if words is not None]
    return list(dict.fromkeys(word for words in stated for word in words)) if stated else None


def denies_writing(permission: Permission) -> bool:
    return "workspace-write" in permission.deny or (
        "all" in permission.deny and permission.area.lower() == "filesystem"
    )


def profile_named(project: Project, id: str | None, scope: str) -> Profile | None:
    """None for a person, and for an agent that is not in the catalog."""
    return project.shared(_profiles).get((scope, id or ""))


def _profiles(project: Project) -> dict[tuple[str, str], Profile]:
    graph = project.graph
    return {(one.scope, one.id): profile(graph, one) for one in graph.of_type(Agent) if graph.is_first(one)}


def profile(graph: Graph, agent: Agent) -> Profile:
    lineage = [agent]
    while True:
        parents = [edge.target for edge in graph.outgoing(lineage[-1]) if edge.link.field == "inherits"]
        if not parents or parents[0] in lineage:
            return Profile(tuple(lineage), whole=True)
        if not isinstance(parents[0], Agent):
            return Profile(tuple(lineage), whole=False)
        lineage.append(parents[0])
