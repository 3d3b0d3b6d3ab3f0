"""The words that ZAIP's fields take. Letter case does not count, and `-`, `_` and space are alike."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import lru_cache

from zaip_lint.api import (
    Anchor,
    Finding,
    Fix,
    Phase,
    Replace,
    Settings,
    Severity,
    Trait,
    declare_rule,
    listed,
    nearest,
)


class Risk(StrEnum):
    LITE = "lite"
    STANDARD = "standard"
    CRITICAL = "critical"


class Depth(StrEnum):
    AUTO = "auto"
    BASE = "base"
    ELEVATED = "elevated"


class Sensitivity(StrEnum):
    SECURITY = "security"
    MIGRATION = "migration"
    IRREVERSIBLE = "irreversible"
    MULTI_DOMAIN = "multi-domain"


class WorkType(StrEnum):
    NEW = "new"
    REWORK = "rework"


class RunPhase(StrEnum):
    CONVERSATION = "conversation"
    PLANNING = "planning"
    EXECUTION = "execution"


class Origin(StrEnum):
    HUMAN = "human"
    AI = "ai"


class Runtime(StrEnum):
    MANUAL = "manual"
    AUTONOMOUS = "autonomous"


class Maturity(StrEnum):
    """In rising order."""

    DECLARED = "declared"
    IMPLEMENTED = "implemented"
    LOCALLY_EVIDENCED = "locally_evidenced"
    CLEANROOM_VALIDATED = "cleanroom_validated"
    REPRESENTATIVE_VALIDATED = "representative_validated"
    PRODUCTION_OBSERVED = "production_observed"


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


EXECUTED_TESTS = _words(
    "unit integration e2e cross-spec-e2e architecture cqrs modules profile security negative smoke cleanroom"
)
MODALITIES = EXECUTED_TESTS + _words(
    "mutation rollback static-analysis inspection spec-review quality-review"
)

STATUSES = {
    Phase.OPEN: _words(
        "draft proposed planned pending todo ready approved active in-progress running in-review blocked "
        "candidate failed"
    ),
    Phase.DONE: _words("done completed delivered closed released"),
    Phase.RETIRED: _words("cancelled canceled rejected superseded deprecated archived"),
}
COUNTING_STATUSES = ("approved", "passed")
PROOF_STATUSES = (*COUNTING_STATUSES, "pending", "failed")

# The keys of a Run's events that hold a prompt in every project. Others count only under `strict = true`.
PLAIN_KEYS = ("prompt", "prompts", "messages")


@lru_cache(maxsize=1024)
def normal(word: str) -> str:
    return "-".join(word.lower().replace("_", " ").replace("-", " ").split())


def is_blocking(finding: Mapping[str, object]) -> bool:
    """Whether an entry of a review's `findings` is marked as blocking, and not as resolved."""
    blocking, severity, resolved, status = (
        normal(str(finding.get(key))) for key in ("blocking", "severity", "resolved", "status")
    )
    if resolved in ("true", "yes") or status in ("resolved", "fixed", "closed", "done", "withdrawn"):
        return False
    if blocking in ("false", "no"):
        return False
    return blocking in ("true", "yes") or severity in ("blocking", "blocker", "critical")


def phases(settings: Settings) -> dict[str, Phase]:
    """The phase of each status. A configured word wins over a built-in one."""
    configured = {
        Phase.OPEN: settings.status.open,
        Phase.RETIRED: settings.status.retired,
        Phase.DONE: settings.status.done,
    }
    return {
        normal(word): phase
        for table in (STATUSES, configured)
        for phase, words in table.items()
        for word in words
    }


UNKNOWN_VALUE = declare_rule(
    "contract/unknown-value",
    Severity.HIGH,
    """
    A status, risk or other word is not in its vocabulary.

    `status: doen` would otherwise slip past every gate. Letter case does not count, and `-`, `_` and space
    are alike. Use a known word; more statuses can be added under `[status]` in the configuration.
    """,
    traits=Trait.JUDGES_RETIRED,
)


def unknown_value(
    anchor: Anchor, field: str, word: str, known: Collection[str], *, expected: str = "", help: str = ""
) -> Finding:
    """The finding for a word outside its vocabulary."""
    shown = f"`{word[:60]}`" if word.strip() else "empty"
    message = f"`{field}` is {shown}; expected {expected or listed(known, 'or')}"
    meant = nearest(normal(word), known)
    if meant is None:
        return Finding(anchor, message, help, key=field)
    fix = Fix(f"Change to {meant}", (Replace(anchor, meant),), safe=False)
    return Finding(anchor, message, f"did you mean `{meant}`?", key=field, fix=fix)
