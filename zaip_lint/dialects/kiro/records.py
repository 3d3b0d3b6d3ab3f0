"""What reading a Kiro file leaves for the linking step."""

from zaip_lint.api import Node
from zaip_lint.dialects.checklists.citations import Citation

REQUIREMENT = "Requirement"
CRITERION = "criterion"
TASK = "task"
DOCUMENT = "document"
# Task 2.1 is not criterion 2.1.
TASKS = "tasks"


class KiroFile(Node, frozen=True, kw_only=True):
    """`requirements.md` or `design.md` as a whole."""

    cites: tuple[Citation, ...] = ()
    # Numbers that head something other than a requirement or criterion. Citing one is no fault.
    other_numbers: tuple[str, ...] = ()


class KiroTask(Node, frozen=True, kw_only=True):
    cites: tuple[Citation, ...] = ()
    depends: tuple[Citation, ...] = ()
    optional: bool = False
