"""What an agent of the catalog is and may do, once inheritance is applied."""

from msgspec import Struct

from zaip_lint.api import Graph
from zaip_lint.dialects.zaip.records import Agent


class Profile(Struct, frozen=True):
    """Lists add up along the line of inheritance; of single values, the nearest wins."""

    # The agent, then each one that it inherits from.
    lineage: tuple[Agent, ...]
    # False when the line ends in a link that does not resolve.
    whole: bool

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

    def knows(self, *fields: str) -> bool:
        """Whether no broken link or invalid value hides a part of these fields."""
        return self.whole and not any(field in agent.invalid for agent in self.lineage for field in fields)


def profile(graph: Graph, agent: Agent) -> Profile:
    lineage = [agent]
    while True:
        parents = [edge.target for edge in graph.outgoing(lineage[-1]) if edge.link.field == "inherits"]
        if not parents or parents[0] in lineage:
            return Profile(tuple(lineage), whole=True)
        if not isinstance(parents[0], Agent):
            return Profile(tuple(lineage), whole=False)
        lineage.append(parents[0])
