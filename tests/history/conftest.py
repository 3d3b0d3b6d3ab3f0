import pytest

from tests.support import commit, git, shop, write


@pytest.fixture
def root(tmp_path):
    """The example project with some code, on a branch that has just left `main`."""
    root = shop(tmp_path / "shop")
    commit(write(root, {f"src/{part}/index.ts": "export {}\n" for part in ("cart", "pay", "mail")}))
    git(root, "switch", "-qc", "topic")
    return root
