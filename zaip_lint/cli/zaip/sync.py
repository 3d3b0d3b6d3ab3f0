from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from zaip_lint.cli.common import dry_run_option, open_session, root_option
from zaip_lint.cli.editing import write_changes
from zaip_lint.dialects.zaip import layout
from zaip_lint.dialects.zaip.writers.merging import has_conflict, merged
from zaip_lint.dialects.zaip.writers.renumbering import renumber
from zaip_lint.editing.baseline import baseline_with
from zaip_lint.editing.edits import Contents, whole_file
from zaip_lint.editing.page import Page
from zaip_lint.engine.job import Job, Options
from zaip_lint.model.errors import LintError
from zaip_lint.model.wording import listed
from zaip_lint.plugin.coverage_baseline import baseline_of, baseline_path
from zaip_lint.plugin.project import Project
from zaip_lint.session import Session
from zaip_lint.session.file_changes import FileChanges
from zaip_lint.session.write_lock import write_lock
from zaip_lint.sources.git import Repository
from zaip_lint.sources.listing import fields
from zaip_lint.sources.memory import Overlay
from zaip_lint.sources.objects import GitRevision
from zaip_lint.sources.source import Source
from zaip_lint.sources.worktree import WorkingTree
from zaip_lint.streams import tell


@click.command("sync")
@click.argument("rev")
@dry_run_option
@root_option
def command(rev: str, dry_run: bool, root: Path | None) -> None:
    """Renumber this branch's new ZAIP IDs that REV has also taken.

    Links and attachments follow, and a coverage baseline that both sides changed is mended. Run it before
    you merge REV, or during that merge; then `git add` the result.
    """
    with open_session(root) as session:
        session.enter_context(write_lock(session.workspace))
        workspace = session.workspace
        repository = workspace.repository or Repository.require(workspace.root, "sync")
        tip = repository.resolve(rev)
        conflicted = fields(repository.run("diff", "--name-only", "--relative", "--diff-filter=U", "-z"))
        merging = _is_merging(repository, rev, tip, bool(conflicted))
        # During a merge the working tree holds both sides, so ours is read from HEAD.
        options = Options(allow_empty=True)
        job = session.enter_context(session.job(options, rev="HEAD" if merging else None, base=rev))
        theirs = session.enter_context(closing(GitRevision(repository, tip)))
        on_disk = partial(_content, WorkingTree(workspace.root, repository))
        project = session.open(job)
        renumbered = renumber(project, repository, partial(_reopen, session, job))
        contents = renumbered.contents
        if merging:
            contents = _merged_files(repository, project, theirs, contents, conflicted)
        baseline = _mended_baseline(project, session.open(replace(job, source=theirs, base=None)), merging)
        if merging:
            baseline = {path: data for path, data in baseline.items() if has_conflict(on_disk(path))}
        contents = {path: data for path, data in (contents | baseline).items() if data != on_disk(path)}
        done = [f"renamed {old} to {new}" for old, new in renumbered.ids.items()]
        done += [f"mended {path}" for path in contents if path in conflicted or path in baseline]
        expected = {path: on_disk(path) for path in contents}
        moves = () if merging else renumbered.moves
        changes = FileChanges(workspace, contents, expected, moves)
        write_changes(changes, dry_run, done if contents else [f"nothing collides with {rev}"])
        for note in renumbered.notes:
            tell(f"note: {note}")
        if baseline.keys() & contents.keys():
            tell("note: after the merge, measure the coverage and run `zaip-lint ratchet`")
        if left := [path for path in conflicted if has_conflict(contents.get(path, on_disk(path)))]:
            tell(f"note: conflicts are left in {listed(left, most=4)}")


def _is_merging(repository: Repository, rev: str, tip: str, has_conflicts: bool) -> bool:
    if repository.merging() and repository.resolve("MERGE_HEAD") != tip:
        raise LintError(f"the merge in progress is not of {rev}; run `zaip-lint sync MERGE_HEAD`")
    if has_conflicts and not repository.merging():
        raise LintError(
            "files are in conflict from a rebase, a squash or a cherry-pick; "
            "abort that, run sync on the branch and commit, then start it again"
        )
    return repository.merging()


def _reopen(session: Session, job: Job, contents: Contents) -> Project:
    return session.open(replace(job, source=Overlay(job.source, contents), base=None))


def _content(source: Source, path: str) -> bytes | None:
    return whole_file(source, path) if path in source.paths else None


def _merged_files(
    repository: Repository, project: Project, theirs: Source, renumbered: Contents, conflicted: list[str]
) -> Contents:
    """What the merge would have given had we renumbered first. No edit made since it began is lost."""
    assert project.base
    disk, contents = WorkingTree(repository.root, repository), {}
    for path in sorted({*renumbered, *filter(layout.holds, conflicted)}):
        base, ours, other = (_content(side, path) for side in (project.base.source, project.source, theirs))
        now = _content(disk, path)
        if path not in renumbered and not has_conflict(now):
            continue
        result = merged(repository, path, base, renumbered.get(path, ours), other)
        if path not in renumbered and has_conflict(result):
            continue
        is_untouched = has_conflict(now) or now in (result, ours, other)
        if not is_untouched and now != merged(repository, path, base, ours, other):
            raise LintError(
                f"{path} was edited during this merge, and sync would write over it; "
                "run `git merge --abort`, then sync before you merge"
            )
        contents[path] = result
    return contents


def _mended_baseline(ours: Project, theirs: Project, merging: bool) -> Contents:
    """During a merge, the higher count of each metric. Before one, only their very file merges cleanly."""
    assert ours.base
    path, own, other = baseline_path(ours), baseline_of(ours), baseline_of(theirs)
    base, mine, data = (_content(side.source, path) for side in (ours.base, ours, theirs))
    if own is None or other is None or data is None or other.error or base in (mine, data):
        return {}
    higher = {
        metric: count
        for metric, count in own.counts.items()
        if metric not in other.counts or count.ratio > other.counts[metric].ratio
    }
    return {path: baseline_with(Page(path, data), higher) if merging else data}
