"""ZAIP's rules and parts that have no `dialect`: `[status]` and `--artifact` serve any project."""

from zaip_lint.api import Anchor, ArtifactLimitError, Finding, Findings, Phase, Project, RuleName, part_of
from zaip_lint.dialects.zaip.checks import UNKNOWN_KIND  # noqa: F401  (registers it)
from zaip_lint.dialects.zaip.releases import shipped
from zaip_lint.dialects.zaip.vocabulary import UNKNOWN_VALUE, normal, phases  # noqa: F401  (registers it)

from ..history.comparison import compared
from ..history.gate import gate_loosened
from ..history.settings import laxer_setting


@part_of(gate_loosened)
def laxer_statuses(project: Project) -> Findings:
    """A new word moves nothing, and one that leaves retirement for open work only gains checks."""
    comparison = compared(project)
    before = comparison.base.settings
    if not comparison.base.paths or project.settings == before:
        return
    now = phases(project.settings)
    in_use = {normal(node.status) for node in project.graph.nodes}
    moved: dict[Phase, list[str]] = {}
    for word, old in phases(before).items():
        new = now.get(word)
        if new is None and old is Phase.DONE and word in in_use:
            moved.setdefault(old, []).append(f"no longer has `{word}`, which records still use")
        elif new not in (None, old) and (old, new) != (Phase.RETIRED, Phase.OPEN):
            moved.setdefault(new or old, []).append(f"now has `{word}`, which meant {old}")
    for phase, clauses in moved.items():
        yield laxer_setting(comparison, ("status", phase.value), "; it ".join(clauses))


@part_of(RuleName.LIMIT)
def artifact_past_a_limit(project: Project) -> Findings:
    artifact = project.shared(shipped)
    if isinstance(artifact, ArtifactLimitError):
        yield Finding(
            Anchor(artifact.name),
            f"the artifact {artifact}",
            "none of it was checked; mend the build, and pack it again",
            key="artifact",
        )
