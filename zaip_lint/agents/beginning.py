"""What a project was when an agent's session began."""

from contextlib import closing
from pathlib import Path

import msgspec

from zaip_lint.agents.state import HookState, LastReview, Rounds
from zaip_lint.model.errors import LintError
from zaip_lint.sources.git import Repository
from zaip_lint.sources.noted import NotedFiles, NotedTree, note_files
from zaip_lint.sources.objects import GitRevision
from zaip_lint.sources.source import Source
from zaip_lint.sources.worktree import WorkingTree


class Beginning(msgspec.Struct):
    """What the agent's work is compared with: the files if they were noted, else the commit."""

    commit: str | None
    files: NotedFiles | None = None

    def as_source(self, tree: Source, repository: Repository | None) -> Source:
        if self.files:
            return NotedTree(self.files, tree, repository)
        if repository and self.commit:
            return GitRevision(repository, self.commit)
        raise LintError("the git repository that the session began in is gone")


def begin(state: HookState, repository: Repository | None, session_id: str) -> None:
    # Clients start a session again on resuming or compacting it. What the agent did so far is still its own.
    if session_id and _load(state) is not None:
        return
    _save(state, _noted(state.root, repository))
    state.save(Rounds())


def beginning_of(state: HookState, repository: Repository | None) -> Beginning:
    if beginning := _load(state):
        return beginning
    if repository and (head := repository.head()):
        # Kept, so that committing a fault does not make it an old one.
        beginning = Beginning(head)
        _save(state, beginning)
        return beginning
    _save(state, _noted(state.root, repository))
    raise LintError("the start hook did not run, and there is no commit to compare with")


def _noted(root: Path, repository: Repository | None) -> Beginning:
    with closing(WorkingTree(root, repository)) as tree:
        return Beginning(repository.head() if repository else None, note_files(tree, root))


def _load(state: HookState) -> Beginning | None:
    try:
        return msgspec.msgpack.decode(state.file_of(Beginning).read_bytes(), type=Beginning)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def _save(state: HookState, beginning: Beginning) -> None:
    # It compared the work with another beginning.
    state.file_of(LastReview).unlink(missing_ok=True)
    state.write(Beginning, msgspec.msgpack.encode(beginning))
