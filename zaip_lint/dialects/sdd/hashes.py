"""Says which hashes of a file cannot be compared."""

from collections.abc import Sequence
from typing import Any

from zaip_lint.api import Anchor, File, Finding, counted, parse_sha256


def recognised(value: Any) -> str | None:
    # YAML takes a hash of digits alone for a number, which keeps its spelling.
    return parse_sha256(str(value)) if isinstance(value, str | int | float) else None


def is_unrecognised(value: Any) -> bool:
    return value is not None and bool(str(value).strip()) and recognised(value) is None


def note_unrecognised(file: File, places: Sequence[Anchor]) -> None:
    if places:
        finding = Finding(
            places[0],
            f"{counted(len(places), 'hash', 'hashes')} in this file cannot be compared, "
            "so a change to the source would go unnoticed",
            "only a SHA-256 is compared: 64 hex digits, with or without `sha256:`",
        )
        file.note("sdd/hash-not-checked", finding)
