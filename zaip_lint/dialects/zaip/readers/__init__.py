"""From one file to typed records."""

from collections.abc import Iterable

from zaip_lint.api import File, Node
from zaip_lint.dialects.zaip import layout
from zaip_lint.dialects.zaip.layout import Holds
from zaip_lint.dialects.zaip.readers.catalog import read_catalog
from zaip_lint.dialects.zaip.readers.framework import read_config, read_lock, read_rule
from zaip_lint.dialects.zaip.readers.record import read_record
from zaip_lint.dialects.zaip.readers.requirements import read_requirements

_READERS = {
    Holds.RECORD: read_record,
    Holds.REQUIREMENTS: read_requirements,
    Holds.RULE: read_rule,
    Holds.CATALOG: read_catalog,
    Holds.CONFIG: read_config,
    Holds.LOCK: read_lock,
}


def read(file: File) -> Iterable[Node] | None:
    # A file in no usual place is one that `[paths]` adds.
    return _READERS[layout.holds(file.path) or Holds.RECORD](file)
