"""What proof a Task, SPEC or PRD needs and has. Rules, health, `trace` and editors all ask here."""

from zaip_lint.dialects.zaip.assurance.assessment import Assessment, CriterionProof, Doubt, Shortfall
from zaip_lint.dialects.zaip.assurance.judge import Assurance, assurance
from zaip_lint.dialects.zaip.assurance.proof import Counted, Uncounted, same_commit
from zaip_lint.dialects.zaip.assurance.table import Demand, effective_depth, effective_risk

__all__ = [
    "Assessment",
    "Assurance",
    "Counted",
    "CriterionProof",
    "Demand",
    "Doubt",
    "Shortfall",
    "Uncounted",
    "assurance",
    "effective_depth",
    "effective_risk",
    "same_commit",
]
