import subprocess
from contextlib import ExitStack, closing

import pytest

from tests.support import commit, git
from zaip_lint.sources.git import Repository
from zaip_lint.sources.objects import GitIndex, GitRevision
from zaip_lint.sources.worktree import WorkingTree


@pytest.fixture
def root(tmp_path):
    """An empty repository, with room beside it."""
    git(tmp_path, "init", "-q", "-b", "main", "project")
    return tmp_path / "project"


@pytest.fixture
def opened():
    """Open a folder as one kind of source, which is closed after the test."""
    kinds = {
        "walk": lambda repository, folder: WorkingTree(folder, None),
        "disk": lambda repository, folder: WorkingTree(folder, repository),
        "index": lambda repository, folder: GitIndex(repository),
        "revision": lambda repository, folder: GitRevision(repository, repository.head()),
    }
    with ExitStack() as stack:
        yield lambda kind, folder: stack.enter_context(closing(kinds[kind](Repository.find(folder), folder)))


@pytest.fixture(params=["walk", "disk", "index", "revision"])
def every_source(request, root, opened):
    """Commit the repository and open it, as each kind of source in turn."""

    def source(folder=root):
        commit(root)
        return opened(request.param, folder)

    return source


@pytest.fixture
def processes(monkeypatch):
    """The command of every process started since the list was last cleared."""
    started = []

    class Counted(subprocess.Popen):
        def __init__(self, command, **options):
            started.append(command)
            super().__init__(command, **options)

    monkeypatch.setattr(subprocess, "Popen", Counted)
    return started
