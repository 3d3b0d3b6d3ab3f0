from enum import StrEnum


class Severity(StrEnum):
    """How much a finding matters."""

    INFO = "info"
    WARNING = "warning"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        """What to compare by: as text, `high` would come before `info`."""
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}
