import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import CHECKOUT, commit

PACKAGED = ("zaip_lint", "rules", "schemas")
LOOSE = ("pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml")


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A git repository of what is packaged, as the working tree has it now."""
    root = tmp_path_factory.mktemp("clone")
    for name in PACKAGED:
        shutil.copytree(CHECKOUT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in LOOSE:
        shutil.copy(CHECKOUT / name, root)
    commit(root)
    return root


@pytest.fixture(scope="session")
def wheel(clone, tmp_path_factory):
    """Built from the sdist, so that it shows what either lacks."""
    work = tmp_path_factory.mktemp("build")
    shutil.copytree(clone, work / "source")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", work / "dist", work / "source"]
    subprocess.run(command, check=True, capture_output=True)
    [path] = (work / "dist").glob("*.whl")
    assert zipfile.is_zipfile(path)
    return path
