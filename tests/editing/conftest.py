import pytest

from tests.support import commit, shop


@pytest.fixture
def root(tmp_path):
    """The example project, committed."""
    commit(shop(tmp_path / "shop"))
    return tmp_path / "shop"
