"""What commands write to disk."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from zaip_lint.cli.output import emit, tell
from zaip_lint.model.fix import Move
from zaip_lint.parsing.secrets import redact
from zaip_lint.reports.escaping import for_terminal
from zaip_lint.sources.git import Repository
from zaip_lint.sources.writing import apply_changes, write_atomically

# What would act on a terminal or a CI log. Tabs and the like must stay, or the patch would not apply.
_ACTS = r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]|^\s*::|##(?:vso)?\["


def write_report(path: Path, text: str) -> None:
    write_atomically(path, redact(text).encode("utf-8", "backslashreplace"))


def write_changes(
    root: Path,
    changes: Mapping[str, bytes | None],
    *,
    dry_run: bool,
    expected: Mapping[str, bytes | None] | None = None,
    moves: Iterable[Move] = (),
) -> None:
    """Write all of these files or none; None deletes. A dry run prints a patch instead.

    `expected` is what the files held when the change was worked out. They must still hold it.
    """
    if not dry_run:
        apply_changes(root, changes, expected, moves)
        return
    if expected is None:
        expected = {path: (root / path).read_bytes() if (root / path).is_file() else None for path in changes}
    emit(printable_patch(root, expected, changes, moves))


def printable_patch(
    root: Path, before: Mapping[str, bytes | None], after: Mapping[str, bytes | None], moves: Iterable[Move]
) -> str:
    """A patch for `git apply`, unless it would show a secret or act on a terminal: then that is said."""
    from zaip_lint.editing.patch import make_patch

    repository = Repository.find(root)
    arguments = (before, after, tuple(moves), repository.prefix if repository else "")
    shown = re.sub(r"[^\r\n]+", _as_text, make_patch(*arguments, shown=redact))
    if shown != make_patch(*arguments):
        tell("note: secrets or control characters are masked in this patch, so it will not apply")
    return shown


def _as_text(line: re.Match[str]) -> str:
    return for_terminal(line[0]) if re.search(_ACTS, line[0]) else line[0]
