"""The one way that files are written: whole or not at all."""

import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from zaip_lint.model.errors import LintError
from zaip_lint.model.fix import Move
from zaip_lint.sources.listing import unescaped


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Create or replace a file, with its folders. A replaced file keeps its mode, and links to it hold.

    One that is not `durable` may be damaged by a power cut, and is written without waiting for the disk.
    """
    with _explained(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device such as /dev/null must not be replaced.
            return
        target = Path(os.path.realpath(path))
        with ExitStack() as undo:
            os.replace(_stage(target, data, target, undo, durable), target)
            undo.pop_all()


def apply_changes(
    root: Path,
    changes: Mapping[str, bytes | None],
    expected: Mapping[str, bytes | None] | None = None,
    moves: Iterable[Move] = (),
) -> None:
    """Write and delete (None) files under the root: all of them or, on failure, none.

    Deletions come last, so that a move cut short by a kill leaves two copies rather than none.
    Nothing is written if a file does not hold what is `expected` of it (None: it is not there).
    A file that is written as the destination of one of the `moves` takes its mode along.
    """
    planned = _plan(root.resolve(), changes)
    origins = {move.destination: _on_disk(root, move.path) for move in moves}
    staged: dict[Path, Path] = {}
    backups: dict[Path, Path] = {}
    with ExitStack() as tidy, ExitStack() as undo:
        tidy.callback(_discard, backups)
        for target, (name, data) in planned.items():
            with _explained(name):
                if os.path.lexists(target):
                    backups[target] = _spare_name(target)
                    shutil.copy2(target, backups[target], follow_symlinks=False)
                if data is not None:
                    staged[target] = _stage(target, data, origins.get(name, target), undo)
        _require_unchanged(planned, expected or {})
        written = {str(target).casefold(): target for target in staged}
        for target in [*staged, *(target for target in backups if target not in staged)]:
            with _explained(planned[target][0]):
                undo.callback(_restore, target, staged.get(target), backups)
                if target in staged:
                    os.replace(staged[target], target)
                else:
                    _delete(target, written.get(str(target).casefold()))
        undo.pop_all()
    for target in planned.keys() - staged.keys():
        # As git does, drop the folders that this has left empty.
        for folder in target.parents[: len(target.parents) - len(root.resolve().parts)]:
            _quietly(folder.rmdir)


def _plan(root: Path, changes: Mapping[str, bytes | None]) -> dict[Path, tuple[str, bytes | None]]:
    planned: dict[Path, tuple[str, bytes | None]] = {}
    for name, data in changes.items():
        with _explained(name):
            target = _target(root, name, deleting=data is None)
        other, other_data = planned.setdefault(target, (name, data))
        if other_data != data:
            raise LintError(f"cannot change {other} and {name} in different ways: they are the same file")
    return planned


def _require_unchanged(
    planned: Mapping[Path, tuple[str, bytes | None]], expected: Mapping[str, bytes | None]
) -> None:
    # Where letter case does not count, a file that is moved to another spelling is in its own way.
    leaving = {name.casefold(): expected.get(name) for name, data in planned.values() if data is None}
    for target, (name, _) in planned.items():
        with _explained(name):
            found = target.read_bytes() if name in expected and target.is_file() else None
        if found != expected.get(name) and (found is None or found != leaving.get(name.casefold())):
            what = "is there already" if expected[name] is None else "has changed since it was read"
            raise LintError(f"nothing was written, since {name} {what}; look at it, then try again")


def _target(root: Path, name: str, deleting: bool) -> Path:
    """The file that a change touches. Writing goes through a link; deleting removes the link itself."""
    if "\0" in name:
        raise LintError(f"refusing to change {name!r}, which is not a file name")
    path = _on_disk(root, name)
    target = Path(os.path.realpath(path))
    if deleting and path.is_symlink():
        target = Path(os.path.realpath(path.parent), path.name)
    if not target.is_relative_to(root):
        raise LintError(f"refusing to change {name}, which leads outside {root}; change it by hand")
    # Windows drops the dots and spaces that end a name.
    if any(part.lower().rstrip(". ") == ".git" for part in target.relative_to(root).parts):
        raise LintError(f"refusing to change {name}, which leads into .git")
    if os.path.lexists(target) and not (target.is_file() or (deleting and target.is_symlink())):
        raise LintError(f"refusing to change {name}, which is not a regular file; move it out of the way")
    return target


def _on_disk(root: Path, name: str) -> Path:
    """A source spells out the bytes of a name that are not UTF-8."""
    return root / name if os.path.lexists(root / name) else root / unescaped(name)


def _stage(target: Path, data: bytes, like: Path, undo: ExitStack, durable: bool = True) -> Path:
    """Put the data safely on disk beside the target, with the mode that `like` has."""
    for folder in reversed([folder for folder in target.parents if not folder.exists()]):
        folder.mkdir(exist_ok=True)
        undo.callback(_quietly, folder.rmdir)
    temporary = _spare_name(target)
    undo.callback(_quietly, temporary.unlink)
    with temporary.open("xb") as file:
        with suppress(FileNotFoundError):
            temporary.chmod(stat.S_IMODE(like.stat().st_mode))
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    return temporary


def _spare_name(target: Path) -> Path:
    """A name for a dotfile, which no dialect reads should a kill leave it behind."""
    return target.with_name(f".zaip-lint-{os.urandom(8).hex()}.tmp")


def _delete(target: Path, written_in_other_case: Path | None) -> None:
    if written_in_other_case and not target.is_symlink() and target.samefile(written_in_other_case):
        target.rename(written_in_other_case)  # To this file system the two names are one file.
    else:
        target.unlink()


def _restore(target: Path, staged: Path | None, backups: dict[Path, Path]) -> None:
    if os.path.lexists(staged or target):
        return  # The change was never made.
    backup = backups.pop(target, None)
    if backup is None:
        _quietly(target.unlink)
        return
    try:
        os.replace(backup, target)
    except OSError as error:
        raise LintError(f"cannot restore {target}: {error.strerror}; copy it back from {backup}") from None


def _discard(backups: Mapping[Path, Path]) -> None:
    for backup in backups.values():
        _quietly(backup.unlink)


def _quietly(tidy: Callable[[], object]) -> None:
    with suppress(OSError):
        tidy()


@contextmanager
def _explained(name: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LintError(
            f"cannot write {name}: {error.strerror or error}; check the path, its permissions and free space"
        ) from None
