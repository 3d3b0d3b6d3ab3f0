"""Files that record what happened, and so must stay as they are."""

from collections.abc import Iterator

from zaip_lint.api import Anchor, Finding, Findings, Need, Node, Project, Severity, Trait, Unchecked, rule
from zaip_lint.dialects.zaip import kinds, layout
from zaip_lint.dialects.zaip.records import FrameworkLock, Run

from .comparison import HISTORY, OR_ACCEPT, Comparison, compared


@rule("history/immutable-edited", Severity.HIGH, needs=[Need.BASE], traits=HISTORY | Trait.WAIVABLE)
def immutable_edited(project: Project) -> Findings:
    """A change rewrites the past: it edits or deletes a Run or a final report.

    An open Run may only grow, and a closed one not even that. A final report may not be moved either. Restore
    the file and put the correction in a new one, or have a maintainer agree to the edit: CI then passes
    `--accept-loosening`.

    It is always fine to remove a secret, to follow a renamed ID and, in a Run, to remove a prompt, to add
    usage that was missing, to mend a line that was cut off, or to move the file.
    """
    return project.shared(_rewritten)


def _rewritten(project: Project) -> list[Finding]:
    comparison = compared(project)
    reports = {old.path: (old, new) for old, new in reversed([*comparison.pairs(Node)]) if old.immutable}
    return [*(f for pair in reports.values() for f in _report(comparison, *pair)), *_runs(comparison)]


def _report(comparison: Comparison, old: Node, new: Node | None) -> Iterator[Finding]:
    from ._rewrites import rewritten_text

    help = f"restore it and put the correction in a new {old.kind}, {OR_ACCEPT}"
    key = "" if old.id else old.path
    if old.path not in comparison.project.paths:
        fate = f"was moved to {new.path}" if new else "was moved or deleted"
        yield comparison.last_place(old).finding(f"this {old.kind} is final, and {fate}", help, key=key)
    elif rewrite := rewritten_text(comparison, old.path, old.path):
        place = old.on(_line(comparison, old.path, rewrite.line))
        yield place.finding(f"this {old.kind} is final, and was edited: {rewrite.how}", help, key=key)


def _runs(comparison: Comparison) -> Iterator[Finding]:
    for old, new in comparison.pairs(Run):
        if old.events is None:
            continue
        from ._rewrites import rewritten_run

        closed = old.events.closed is not None
        state = f"{old.id} is closed" if closed else f"{old.id} may only grow"
        help = f"restore it and record the correction in a new {'Run' if closed else 'line'}, {OR_ACCEPT}"
        path = new.path if new else old.path
        if path not in comparison.project.paths:
            yield comparison.last_place(old).finding(f"{state}, and was deleted", help)
        elif rewrite := rewritten_run(comparison, old.path, path, may_grow=not closed):
            place = (new or old).on(_line(comparison, path, rewrite.line))
            yield place.finding(f"{state}, and {rewrite.how}", help)


def _line(comparison: Comparison, path: str, number: int) -> Anchor:
    if path.lower().endswith(".jsonl"):
        return Anchor(path, (number,))
    return comparison.project.file(path).span(number, 1, 0)


@rule("history/legacy-write", Severity.HIGH, dialect="zaip", needs=[Need.BASE], traits=HISTORY)
def legacy_write(project: Project) -> Findings:
    """A change adds or edits a file in `.agents/data` or a day folder, where layout 3 only reads.

    Move the record to `.agents/records/<kind>/<year>/<month>/` and edit it there. Removing a secret or a
    prompt, adding usage that was missing, moving a Run and following a renamed ID are fine in place.
    """
    written = sorted(project.changed(filter(layout.is_legacy, project.paths)))
    lock = next(iter(project.records(FrameworkLock)), None)
    if not written or (lock and lock.layout == 2):
        return
    if project.graph.gap_in(layout.SCOPE, kinds.LOCK) or (lock and lock.layout is None):
        yield Unchecked("the lock does not say which layout applies")
        return
    comparison = compared(project)
    reported = {finding.anchor.path for finding in project.shared(_rewritten)}
    origins = _origins(comparison)
    owners = {node.path: node for node in reversed(project.graph.nodes)}
    for path in written:
        if path not in reported and not _is_excused(comparison, origins.get(path), path):
            owner = owners.get(path)
            kind = kinds.BY_NAME.get(owner.kind) if owner else None
            folder = f"{layout.RECORDS}{kind.folder if kind else '<kind>'}/<year>/<month>/"
            yield Finding(
                owner.anchor if owner else Anchor(path),
                f"this file was {'edited' if path in comparison.base.paths else 'added'} in a legacy folder",
                f"move it to {folder}",
                subject=owner.id if owner else "",
                scope=owner.scope if owner else "",
                key="" if owner else path,
            )


def _origins(comparison: Comparison) -> dict[str, str]:
    """The base's legacy file for each path that it may have today."""
    legacy = list(filter(layout.is_legacy, comparison.base.paths))
    runs = {new.path: old.path for old, new in comparison.pairs(Run) if new and layout.is_legacy(old.path)}
    return runs | {comparison.renamed(path): path for path in legacy} | {path: path for path in legacy}


def _is_excused(comparison: Comparison, origin: str | None, path: str) -> bool:
    from ._rewrites import rewritten_run, rewritten_text

    if origin is None:
        return False
    if path.lower().endswith(".jsonl"):
        return rewritten_run(comparison, origin, path, may_grow=False) is None
    return rewritten_text(comparison, origin, path) is None
