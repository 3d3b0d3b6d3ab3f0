from pathlib import Path

import click

from zaip_lint.cli.common import dry_run_option, open_session, root_option
from zaip_lint.cli.editing import say, write_changes
from zaip_lint.dialects.zaip.ownership import PROJECT_RULES, ownership
from zaip_lint.dialects.zaip.records import FrameworkLock
from zaip_lint.dialects.zaip.writers.lock import Update, lock_with, updates
from zaip_lint.model.errors import LintError
from zaip_lint.model.wording import counted
from zaip_lint.session.file_changes import FileChanges
from zaip_lint.session.write_lock import write_lock
from zaip_lint.streams import tell


@click.command("lock")
@dry_run_option
@root_option
def command(dry_run: bool, root: Path | None) -> None:
    """Record the Rules in .agents/rules/zaip/ in the framework's lock.

    Adds new Rules, updates changed hashes, and drops the entries of deleted Rules and of project Rules.
    Entries of other files stay as they are.
    """
    with open_session(root) as session, write_lock(session.workspace), session.project() as project:
        owned, changes = ownership(project), updates(project)
        lines = [f"nothing to change: {counted(len(owned.framework), 'framework Rule')}, all in the lock"]
        if changes:
            path, data = lock_with(project, changes)
            if not project.records(FrameworkLock):
                _refuse_unread_lock(session.workspace.root)
            write_changes(FileChanges(session.workspace, {path: data}), dry_run)
            lines = [*map(_line, changes), f"{'would write' if dry_run else 'wrote'} {path}"]
    say(lines, dry_run)
    if any(change.entry and change.entry.sha256 and change.sha256 for change in changes):
        tell("note: against a base revision, a changed hash passes only if `framework.version` changes too")
    if owned.misplaced:
        tell(f"note: left out {counted(len(owned.misplaced), 'misplaced Rule')}; see `zaip-lint check`")


def _refuse_unread_lock(root: Path) -> None:
    """A first lock must not replace, or stand beside, one that is only hidden from us."""
    for hidden in (*root.glob(".zaip-aios/framework.lock.y*ml"), *root.glob("framework.lock.y*ml")):
        raise LintError(
            f"{hidden.relative_to(root).as_posix()} is ignored by git or excluded in the configuration, "
            "so no gate reads it; put it under version control"
        )


def _line(change: Update) -> str:
    if change.sha256 is None:
        if change.path.startswith(PROJECT_RULES):
            return f"removed {change.path}: a project Rule is never locked"
        return f"removed {change.path}: the file is gone"
    if change.entry is None:
        return f"added {change.path}: {change.sha256}"
    return f"changed {change.path}: {change.entry.sha256 or 'no hash'} -> {change.sha256}"
