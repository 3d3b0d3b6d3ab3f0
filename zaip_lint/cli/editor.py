"""What `init`, `new` and `rename` share: check a change before it is made, then make it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from zaip_lint.cli.common import open_workspace
from zaip_lint.cli.files import write_changes
from zaip_lint.cli.output import emit, tell
from zaip_lint.cli.progress import pace
from zaip_lint.editing.edits import Contents, whole_file
from zaip_lint.editing.revised import Revised, findings_added
from zaip_lint.engine.cache import open_memo
from zaip_lint.engine.job import Job, Options
from zaip_lint.engine.pipeline import Outcome, check
from zaip_lint.engine.registry import Registry
from zaip_lint.engine.workspace import Workspace
from zaip_lint.model.errors import LintError
from zaip_lint.model.fix import Move
from zaip_lint.model.result import Diagnostic
from zaip_lint.reports.escaping import for_terminal
from zaip_lint.sources.listing import fields, raw

_MOST_FINDINGS = 5


@dataclass(frozen=True)
class Editor:
    workspace: Workspace
    registry: Registry
    job: Job
    run: Callable[[Job], Outcome]
    # The project and its findings before the change.
    outcome: Outcome
    dry_run: bool

    def findings_added(self, contents: Contents, reworded: Callable[[str], str] = str) -> list[Diagnostic]:
        after = self.run(replace(self.job, source=Revised(self.job.source, contents)))
        return findings_added(self.outcome.result, after.result, reworded)

    def write(self, contents: Contents, moves: Iterable[Move] = ()) -> None:
        source = self.job.source
        expected = {path: whole_file(source, path) if path in source.paths else None for path in contents}
        self._refuse_ignored([path for path in contents if path not in source.paths])
        write_changes(self.workspace.root, contents, dry_run=self.dry_run, expected=expected, moves=moves)

    def say(self, lines: Iterable[str]) -> None:
        """What was done. In a dry run, standard output holds the patch alone."""
        if not self.dry_run:
            emit("".join(f"{for_terminal(line)}\n" for line in lines))

    def _refuse_ignored(self, paths: list[str]) -> None:
        repository = self.workspace.repository
        if repository is None or not paths:
            return
        # Git does not look through a symbolic link, and what leads outside is refused on writing.
        real = [self.workspace.relative((self.workspace.root / path).resolve()) for path in paths]
        names = b"".join(raw(path) + b"\0" for path in (".", *real) if path)
        ignored = fields(repository.run("check-ignore", "-z", "--stdin", stdin=names, may_fail=True))
        # A root that is ignored as a whole is a project of its own.
        if ignored and not (repository.prefix and "." in ignored) and ignored[-1] != ".":
            raise LintError(
                f"git ignores {ignored[-1]}, so it would count for nothing; "
                f"`git check-ignore -v {ignored[-1]}` shows the line to change"
            )


@contextmanager
def open_editor(root: Path | None, *, dry_run: bool, allow_empty: bool = False) -> Iterator[Editor]:
    workspace, registry = open_workspace(root)
    with open_memo(workspace.root, registry) as memo, workspace.job(Options(allow_empty=allow_empty)) as job:
        with pace() as reading_pace:
            outcome = check(job, registry, memo, reading_pace)
        yield Editor(
            workspace, registry, job, lambda revised: check(revised, registry, memo), outcome, dry_run
        )


def tell_findings(findings: list[Diagnostic]) -> None:
    for finding in findings[:_MOST_FINDINGS]:
        tell(f"note: `check` now finds: {finding.message} ({finding.severity} {finding.rule})")
    if findings[_MOST_FINDINGS:]:
        tell(f"note: and {len(findings) - _MOST_FINDINGS:,} more")
