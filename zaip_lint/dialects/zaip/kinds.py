"""The kinds of node, and the table of record kinds."""

from msgspec import Struct

from zaip_lint.api import Role, Schema

PRD = "PRD"
SPEC = "SPEC"
CHANGE = "Change"
TASK = "Task"
EXECUTION = "Execution"
DECISION = "Decision"
RUN = "Run"
VALIDATION = "Validation"
EVIDENCE = "Evidence"
RELEASE = "Release"
LESSON = "Lesson"
DOCUMENT = "requirement document"
REQUIREMENT = "Requirement"
CRITERION = "criterion"
OUTCOME = "outcome"
FINDING = "finding"
RULE = "Rule"
CATALOG = "agent catalog"
AGENT = "agent"
SQUAD = "squad"
CONFIG = "project configuration"
LOCK = "framework lock"


class RecordKind(Struct, frozen=True):
    """A kind of file under `.agents/records/`."""

    name: str
    prefix: str
    # Keys that together tell the kind when neither ID nor folder does.
    telltale: tuple[str, ...]
    role: Role | None = None
    # The kind of node that it defines besides itself.
    holds: str | None = None
    id_key: str = "id"

    @property
    def folder(self) -> str:
        return self.name.lower()


RECORD_KINDS = (
    RecordKind(PRD, "PRD-", ("problem",), Role.PLAN, holds=OUTCOME),
    RecordKind(SPEC, "SPEC-", ("objective",), Role.PLAN),
    RecordKind(CHANGE, "CHG-", ("source", "task_ids")),
    RecordKind(TASK, "TASK-", ("change_id", "requirement_ids"), Role.TASK),
    RecordKind(EXECUTION, "EXEC-", ("dag",)),
    RecordKind(DECISION, "DEC-", ("decision", "scope_type")),
    RecordKind(RUN, "RUN-", ("run_id", "entrypoint"), id_key="run_id"),
    RecordKind(EVIDENCE, "EVD-", ("subject_id", "validation_id"), Role.PROOF),
    RecordKind(VALIDATION, "VAL-", ("subject_id", "modality"), Role.PROOF, holds=FINDING),
    RecordKind(RELEASE, "REL-", ("version", "change_ids"), Role.RELEASE),
    RecordKind(LESSON, "LESSON-", ("statement", "finding_id")),
)
BY_NAME = {kind.name: kind for kind in RECORD_KINDS}
_BY_PREFIX = {kind.prefix: kind for kind in RECORD_KINDS}
_BY_FOLDER = {kind.folder + plural: kind for kind in RECORD_KINDS for plural in ("", "s")}

_KIND_OF_PREFIX = {
    **{kind.prefix: kind.name for kind in RECORD_KINDS},
    "REQ-": REQUIREMENT,
    "AC-": CRITERION,
    "REQUIREMENTS-": DOCUMENT,
}

USAGE = "usage event"
SCHEMAS = {
    kind: Schema("zaip_lint.schemas", name)
    for kind, name in {
        **{kind.name: kind.folder for kind in RECORD_KINDS},
        USAGE: "run-usage",
        DOCUMENT: "requirements",
        RULE: "rule",
        CATALOG: "agent-catalog",
        CONFIG: "project-config",
        LOCK: "framework-lock",
        "coverage baseline": "coverage-baseline",
    }.items()
}


def _prefix(id: str) -> str:
    return id[: id.find("-") + 1]


def by_id(id: object) -> RecordKind | None:
    return _BY_PREFIX.get(_prefix(id)) if isinstance(id, str) else None


def by_folder(folder: str) -> RecordKind | None:
    return _BY_FOLDER.get(folder.lower())


def kind_of_id(id: str) -> str | None:
    """The kind of record, Requirement or criterion that an ID's prefix promises."""
    return _KIND_OF_PREFIX.get(_prefix(id))
