"""How much proof each risk asks for."""

from posixpath import normpath

from msgspec import Struct

from zaip_lint.api import Settings, counted
from zaip_lint.dialects.zaip.records import Prd, Task, Work
from zaip_lint.dialects.zaip.settings import AssuranceSettings
from zaip_lint.dialects.zaip.vocabulary import Depth, Risk

# Stands for any modality that runs the code.
TEST = "an executed test"
REVIEWS = ("spec-review", "quality-review")


class Demand(Struct, frozen=True):
    """A row of the table. A review that is asked for must be independent."""

    validations: int
    evidence: int
    # Whether more is too much, for a standalone Task.
    exactly: bool
    # Whether each of the Validations, and each of the Evidence, must be of another modality.
    distinct: bool
    # Whether each criterion needs an Evidence that covers it alone.
    dedicated: bool
    at_final_commit: bool
    validation_modalities: tuple[str, ...]
    evidence_modalities: tuple[str, ...]


YES, no = True, False
# fmt: off
#                 VAL EVD exactly distinct dedicated at commit  modalities of Validations; of Evidence
LITE     = Demand(1,  1,  YES,    no,      no,       no,   (),                           ())
BASE     = Demand(2,  2,  YES,    YES,     no,       no,   (TEST,),                      ())
ELEVATED = Demand(3,  3,  YES,    YES,     no,       no,   (TEST,),                      ())
CRITICAL = Demand(3,  0,  no,     no,      YES,      YES,  (TEST, "quality-review"), ("mutation", "rollback"))
SPEC     = Demand(3,  3,  no,     no,      no,       YES,  ("integration", *REVIEWS),    ())
PRD      = Demand(3,  3,  no,     no,      no,       YES,  ("cross-spec-e2e", *REVIEWS), ())
# fmt: on


class Level(Struct, frozen=True):
    """The row that applies to a subject, and why."""

    # None when an invalid field hides it.
    demand: Demand | None
    # "standard, elevated (2 write scopes)", "SPEC"; without a demand, which field is invalid.
    label: str
    risk: Risk | None = None
    depth: Depth | None = None


def effective_risk(task: Task, settings: Settings) -> Risk | None:
    """Its own risk, else the configured default. None when its own is invalid."""
    if "risk" in task.invalid:
        return None
    return task.risk or Risk(settings.table(AssuranceSettings).default_risk)


def effective_depth(task: Task) -> Depth | None:
    """Base or elevated, as it applies at standard risk. None when a field that decides it is invalid."""
    if "standard_depth" in task.invalid:
        return None
    if task.standard_depth in (Depth.BASE, Depth.ELEVATED):
        return task.standard_depth
    if _scope_count(task) > 1:
        return Depth.ELEVATED
    return None if "write_scopes" in task.invalid else Depth.BASE


def level_of(subject: Work, settings: Settings) -> Level:
    if not isinstance(subject, Task):
        return Level(PRD if isinstance(subject, Prd) else SPEC, subject.kind)
    risk = effective_risk(subject, settings)
    if risk is None:
        return Level(None, "`risk` is invalid")
    label = risk.value if subject.risk else f"{risk} by default"
    if risk is not Risk.STANDARD:
        return Level(LITE if risk is Risk.LITE else CRITICAL, label, risk)
    depth = effective_depth(subject)
    if depth is None:
        field = "standard_depth" if "standard_depth" in subject.invalid else "write_scopes"
        return Level(None, f"`{field}` is invalid", risk)
    if depth is Depth.BASE:
        return Level(BASE, f"{label}, base", risk, depth)
    is_chosen = subject.standard_depth is Depth.ELEVATED
    why = "by `standard_depth`" if is_chosen else counted(_scope_count(subject), "write scope")
    return Level(ELEVATED, f"{label}, elevated ({why})", risk, depth)


def _scope_count(task: Task) -> int:
    """A scope that is written twice is one."""
    scopes = task.write_scopes
    return len(scopes) if len(scopes) < 2 else len(set(map(normpath, scopes)))
