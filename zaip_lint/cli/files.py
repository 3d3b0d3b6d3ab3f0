"""What commands write to disk."""

from collections.abc import Mapping
from difflib import unified_diff
from pathlib import Path

from zaip_lint.cli.output import emit
from zaip_lint.model.lines import LineTable
from zaip_lint.parsing.secrets import redact
from zaip_lint.reports.escaping import for_terminal
from zaip_lint.sources.writing import apply_changes, write_atomically


def write_report(path: Path, text: str) -> None:
    data = redact(text).encode("utf-8", "backslashreplace")
    if path.exists() and not path.is_file() and not path.is_dir():
        # A device or pipe, such as /dev/stderr, cannot be replaced.
        path.write_bytes(data)
    else:
        write_atomically(path, data)


def write_changes(root: Path, changes: Mapping[str, bytes | None], *, dry_run: bool) -> None:
    """Write all of these files or none; None deletes. A dry run prints the difference instead."""
    if dry_run:
        emit("".join(_diff(root, path, changes[path]) for path in sorted(changes)))
    else:
        apply_changes(root, changes)


def _diff(root: Path, path: str, after: bytes | None) -> str:
    before = (root / path).read_bytes() if (root / path).is_file() else None
    names = [
        "/dev/null" if data is None else f"{side}/{path}" for side, data in (("a", before), ("b", after))
    ]
    diff = unified_diff(_lines(before), _lines(after), names[0], names[1], lineterm="")
    return "".join(f"{for_terminal(line)}\n" for line in diff)


def _lines(data: bytes | None) -> list[str]:
    table = LineTable(redact((data or b"").decode("utf-8-sig", "replace")))
    lines = [table.line(number) for number in range(1, len(table) + 1)]
    return lines if lines[-1] else lines[:-1]
