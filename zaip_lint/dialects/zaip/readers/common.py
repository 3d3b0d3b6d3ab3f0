"""What the builders of all record kinds share."""

import re
from typing import Any

from zaip_lint.dialects.zaip import kinds, layout
from zaip_lint.dialects.zaip.readers.fields import Fields
from zaip_lint.dialects.zaip.vocabulary import normal

_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")


def record(fields: Fields, name: str, title_key: str = "title") -> dict[str, Any]:
    """The arguments that every record takes. Ask last, as with `Fields.node`."""
    kind = kinds.BY_NAME[name]
    day = _DAY.match(fields.text("started_at") or fields.text("created_at") or "")
    return {
        **fields.node(name, kind.id_key, title_key),
        "id": fields.text(kind.id_key) or "",
        "role": kind.role,
        "status": normal(fields.text("status") or ""),
        "revision": fields.text("revision"),
        "date": f"{day[1]}-{day[2]:0>2}-{day[3]:0>2}" if day else layout.month_of(fields.file.path),
    }
