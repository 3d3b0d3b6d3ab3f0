"""Whether a review was made by someone other than who did the work."""

from collections import defaultdict

from msgspec import Struct

from zaip_lint.api import Graph
from zaip_lint.dialects.zaip import kinds
from zaip_lint.dialects.zaip.agents import Profile, profile
from zaip_lint.dialects.zaip.records import Agent, Run, Task, Validation, Work


class Objection(Struct, frozen=True):
    """Why a review is not independent. Not `certain` when a fault elsewhere keeps us from telling."""

    reason: str
    help: str = ""
    # The field of the Validation that is at fault.
    field: str = "verifier"
    certain: bool = True


class Reviews:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._of_catalog: dict[tuple[str, str, str], Objection | None] = {}

    def objection(self, subject: Work, review: Validation) -> Objection | None:
        author, verifier = subject.author, review.verifier
        for record, field in ((subject, "author"), (review, "verifier")):
            if field in record.invalid:
                return Objection(f"`{field}` of {record.id} is invalid", certain=False)
        if author is None:
            return Objection(f"{subject.id} names no `author`", "say in `author` who did the work")
        if verifier is None:
            return Objection(f"{review.id} names no `verifier`", "say in `verifier` who made the review")
        if _folded(author) == _folded(verifier):
            return Objection(
                f"{review.id} is verified by {verifier}, who is also the author",
                "have someone else review it",
            )
        if not verifier.startswith("agent-"):
            return None
        pair = (subject.scope, author, verifier)
        if pair not in self._of_catalog:
            self._of_catalog[pair] = self._in_catalog(*pair)
        barred, in_run = self._of_catalog[pair], self._in_run(subject, review)
        return barred if barred and (barred.certain or not in_run) else in_run

    def _in_run(self, subject: Work, review: Validation) -> Objection | None:
        help = "review in a Run of the verifier's own, and name that Run in `run_id`"
        named = review.ids("run_id")
        if "run_id" in review.invalid:
            return Objection(f"`run_id` of {review.id} is invalid", certain=False)
        if not named:
            return Objection(f"{review.id} is an agent's review and names no Run", help)
        if named[0] in subject.ids("run_id"):
            return Objection(
                f"{review.id} was made in {named[0]}, the Run of the work itself", help, "run_id"
            )
        run = self._graph.find(named[0], review.scope)
        if not isinstance(run, Run):
            return Objection(f"{named[0]}, the Run of {review.id}, was not found", certain=False)
        if run.agent and _folded(run.agent) == _folded(subject.author or ""):
            return Objection(
                f"{review.id} was made in {run.id}, a Run of {run.agent}, the author", help, "run_id"
            )
        return None

    def _in_catalog(self, scope: str, author: str, verifier: str) -> Objection | None:
        reviewer, worker = self._profile(verifier, scope), self._profile(author, scope)
        if reviewer is None:
            gap = self._graph.gap_in(scope, kinds.AGENT)
            return Objection(f"{gap.path} could not be read", certain=False) if gap else None
        help = "have it reviewed by a person, or by an agent that the catalog allows to"
        if reviewer.can_approve is False:
            return Objection(f"the catalog bars {verifier} from approving", help)
        if worker and worker.role in reviewer.cannot_review_roles:
            return Objection(
                f"the catalog bars {verifier} from reviewing {worker.role}, the role of {author}", help
            )
        if not reviewer.knows("review"):
            return Objection(f"the review rights of {verifier} could not be read", certain=False)
        return None

    def _profile(self, id: str, scope: str) -> Profile | None:
        agent = self._graph.find(id, scope)
        return profile(self._graph, agent) if isinstance(agent, Agent) else None


def tasks_by_run(graph: Graph) -> dict[str, list[Task]]:
    """The live Tasks that name each Run, or that it names."""
    tasks: defaultdict[str, list[Task]] = defaultdict(list)
    for task in graph.of_type(Task):
        for id in task.ids("run_id") if task.live else ():
            tasks[id].append(task)
    for run in graph.of_type(Run):
        for named in graph.targets(run, "task_id"):
            if isinstance(named, Task) and named.live and named not in tasks[run.id]:
                tasks[run.id].append(named)
    return tasks


def _folded(name: str) -> list[str]:
    return name.casefold().split()
