"""Records that break their contract."""

from zaip_lint.api import Findings, Project, Severity, Trait, rule
from zaip_lint.dialects.zaip.records import Decision


@rule("contract/inconsistent", Severity.HIGH, dialect="zaip", traits=Trait.JUDGES_RETIRED)
def inconsistent(project: Project) -> Findings:
    """A Decision's `origin` contradicts its ID.

    `DEC-HUMAN-…` is for what a person decided and `DEC-AI-…` for what an agent did. Mend whichever is wrong.
    """
    for decision in project.records(Decision):
        named = decision.id.split("-")[1].lower()
        if decision.origin not in (None, named):
            yield decision.at("origin").finding(
                f"{decision.id} has `origin: {decision.origin}`, but its ID says {named}",
                f"set `origin: {named}`, or rename the Decision",
            )
