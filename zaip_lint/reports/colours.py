"""Terminal colours, without the import time of a library."""

from collections.abc import Callable

from zaip_lint.model.severity import Severity

Paint = Callable[[str, str], str]

BOLD, DIM, RED, GREEN, BLUE, CYAN = "1", "2", "1;31", "1;32", "1;34", "1;36"
OF_SEVERITY = {Severity.INFO: CYAN, Severity.WARNING: "1;33", Severity.HIGH: RED, Severity.CRITICAL: "1;35"}


def coloured(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m"


def plain(text: str, style: str) -> str:
    return text
