"""Release archives for tests: packed by the real tools, or put together member by member.

A test module imports the fixtures that it uses.
"""

import io
import json
import subprocess
import sys
import tarfile
import zipfile
from importlib.util import find_spec

import pytest

from tests.support import program, write

RULE = "---\nid: RULE-CORE\n---\nEvery Task cites a Requirement.\n"


def npm_pack(folder, files, version="1.0.0"):
    """Pack the files as `@acme/tiny`, and give the tarball."""
    write(folder, {"package.json": json.dumps({"name": "@acme/tiny", "version": version}), **files})
    options = ["--offline", "--no-update-notifier", "--cache", str(folder.parent / "npm-cache")]
    subprocess.run([program("npm"), "pack", *options], cwd=folder, check=True, capture_output=True)
    return next(folder.glob("*.tgz"))


def python_build(folder, files, version="1.0.0"):
    """Build `My.Pkg`, which ships all that is under `my_pkg/`, and give the sdist and the wheel."""
    project = (
        '[build-system]\nrequires = ["setuptools>=77"]\nbuild-backend = "setuptools.build_meta"\n'
        f'[project]\nname = "My.Pkg"\nversion = "{version}"\n'
        '[tool.setuptools]\npackages = ["my_pkg"]\npackage-data = { my_pkg = ["**/*"] }\n'
    )
    write(folder, {"pyproject.toml": project, "my_pkg/__init__.py": "", **files})
    # An isolated build downloads setuptools twice, which takes far longer than the build.
    options = ["--no-isolation"] if find_spec("setuptools") else []
    subprocess.run([sys.executable, "-m", "build", *options], cwd=folder, check=True, capture_output=True)
    return next(folder.glob("dist/*.tar.gz")), next(folder.glob("dist/*.whl"))


@pytest.fixture(scope="session")
def npm_tarball(tmp_path_factory):
    """Version 1.0.0-rc.1, with RULE at `package/templates/rules/core.md`."""
    return npm_pack(tmp_path_factory.mktemp("npm"), {"templates/rules/core.md": RULE}, "1.0.0-rc.1")


@pytest.fixture(scope="session")
def sdist_and_wheel(tmp_path_factory):
    """Version 1.0.0-rc.1, with RULE at `my_pkg/rules/core.md`."""
    return python_build(tmp_path_factory.mktemp("python"), {"my_pkg/rules/core.md": RULE}, "1.0.0-rc.1")


def tar_member(name, **fields):
    member = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(member, field, value)
    return member


def make_tar(path, members, mode="w:gz"):
    """Each member is a name and its text, or a `tar_member` without content."""
    with tarfile.open(path, mode) as archive:
        for member in members:
            if isinstance(member, tarfile.TarInfo):
                archive.addfile(member)
            else:
                data = member[1].encode()
                archive.addfile(tar_member(member[0], size=len(data)), io.BytesIO(data))
    return path


def make_zip(path, members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, text in members:
            archive.writestr(name, text)
    return path
