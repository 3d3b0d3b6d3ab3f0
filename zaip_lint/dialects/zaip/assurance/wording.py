"""The words of its criteria that proof pins, and whether they still stand."""

import hashlib
import re
from collections.abc import Callable
from functools import cache

from zaip_lint.api import Node, Phase, Project
from zaip_lint.dialects.zaip import ids
from zaip_lint.dialects.zaip.assurance.proof import ApprovedProof, proof_of
from zaip_lint.dialects.zaip.records import Task

_DIGITS = 12
# Comments, spacing, and IDs, which a rename changes.
_UNSAID = rf"(?s:<!--.*?(?:-->|\Z))|\s+|{ids.CITATION}"


def wording_pin(criterion: Node) -> str:
    words = re.sub(_UNSAID, "", criterion.title)
    return hashlib.sha256(words.encode("utf-8", "replace")).hexdigest()[:_DIGITS]


def reworded(project: Project, proof: ApprovedProof) -> set[str]:
    """The criteria that read otherwise than when they were checked. Evidence has its Validation's pins."""
    changed = set()
    for id, pin in proof.validation.pinned_words:
        criterion = project.graph.find(id, proof.record.scope)
        if criterion is None or not criterion.live or id not in proof.acceptance_ids:
            continue
        if pin != project.shared(_pins)(criterion):
            changed.add(id)
    return changed


def _pins(project: Project) -> Callable[[Node], str]:
    """Each criterion is hashed once, however much proof pins it."""
    return cache(wording_pin)


def proven_as_worded(project: Project) -> set[str]:
    """The criteria of which a done Task has proof that pins today's words."""
    proven: set[str] = set()
    for task in project.records(Task):
        if task.phase is Phase.DONE:
            answers_for = {criterion.id for criterion in project.criteria(task).live}
            for evidence in proof_of(project, task).evidence:
                pinned = {id for id, _ in evidence.validation.pinned_words} - reworded(project, evidence)
                proven |= pinned & answers_for & set(evidence.acceptance_ids)
    return proven
