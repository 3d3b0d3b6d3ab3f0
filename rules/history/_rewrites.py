"""Tells a rewritten past from the edits that are always allowed."""

import re
from difflib import SequenceMatcher

from msgspec import Struct

from zaip_lint.api import LineTable, UnreadableError

from .comparison import Comparison

_HASH = re.compile(r"\b[0-9a-fA-F]{64}\b")


class Rewrite(Struct, frozen=True):
    """The first difference that counts. `line` is in today's file, and `how` is a clause."""

    line: int
    how: str


def rewritten_text(comparison: Comparison, old_path: str, path: str, *, pins: bool = False) -> Rewrite | None:
    """Line ends, renamed IDs and lines that held a secret do not count. `pins` says that it may pin files."""
    try:
        before, now = comparison.base.file(old_path), comparison.project.file(path)
        raw, masked = _lines(before.data.decode("utf-8-sig", "replace")), _lines(before.lenient_text())
        old, new = (
            [_settled(comparison, line, pins) for line in side]
            for side in (masked, _lines(now.lenient_text()))
        )
    except UnreadableError as error:
        return Rewrite(1, f"it {error}")
    secret = {index for index, (line, shown) in enumerate(zip(raw, masked, strict=True)) if line != shown}
    if not secret:
        line = next((n for n, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), None)
        if line is None and len(old) == len(new):
            return None
        return _differs(min(len(old), len(new)) if line is None else line, old, new)
    # The lines around a private key mark it, and go with it.
    secret |= {index for index, line in enumerate(raw) if "PRIVATE KEY" in line}
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal" and not (
            secret.issuperset(range(start, end)) and new_end - new_start <= end - start
        ):
            return _differs(new_start, old, new)
    return None


def _differs(index: int, old: list[str], new: list[str]) -> Rewrite:
    if index >= len(new):
        return Rewrite(max(len(new), 1), "its end was cut off")
    return Rewrite(index + 1, f"line {index + 1} differs from the base")


def _lines(text: str) -> list[str]:
    table = LineTable(text.rstrip("\r\n"))
    return [table.line(number) for number in range(1, len(table) + 1)]


def _settled(comparison: Comparison, line: str, pins: bool) -> str:
    # A rename renews the hashes by which records pin the files that it edits.
    repinned = pins and comparison.project.counterparts.renamed
    return comparison.renamed(_HASH.sub("", line) if repinned else line)
