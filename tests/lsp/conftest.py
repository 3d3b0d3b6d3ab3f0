import pytest

from tests.lsp.editor import Editor
from tests.support import commit, shop


@pytest.fixture
def root(tmp_path):
    """The example project, committed, at a path that URIs must escape."""
    root = shop(tmp_path / "café #1")
    commit(root)
    return root


@pytest.fixture
def start():
    started = []

    def start(*folders, **options):
        started.append(Editor(*folders, **options))
        return started[-1]

    yield start
    for editor in started:
        editor.stop()


@pytest.fixture
def editor(start, root):
    editor = start(root)
    yield editor
    assert editor.log == ""


@pytest.fixture(params=["utf-16", "utf-8"])
def any_editor(request, start, root):
    editor = start(root, encoding=request.param)
    yield editor
    assert editor.log == ""
