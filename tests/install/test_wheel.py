import json
import os
import shutil
import subprocess
import venv
import zipfile

import pytest

from tests.support import CHECKOUT, edit, record, shop

pytestmark = pytest.mark.xdist_group("install")


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    """The programs of a new environment that has the wheel and the example plugin."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder / "venv", with_pip=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    plugin = shutil.copytree(CHECKOUT / "examples/plugin", folder / "plugin")
    subprocess.run(
        [scripts / "python", "-m", "pip", "install", "-q", "--no-compile", wheel, plugin], check=True
    )
    return scripts


def installed(programs, root, *arguments):
    return subprocess.run(
        [programs / "zaip-lint", *arguments], cwd=root, capture_output=True, encoding="utf-8"
    )


def test_the_wheel_holds_the_whole_tree_and_nothing_at_top_level(clone, wheel):
    places = {"zaip_lint": "zaip_lint", "rules": "zaip_lint/rules", "schemas": "zaip_lint/schemas"}
    tree = {
        f"{place}/{path.relative_to(clone / folder).as_posix()}"
        for folder, place in places.items()
        for path in (clone / folder).rglob("*")
        if path.is_file()
    }
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == tree


def test_the_installed_wheel_does_the_main_job(programs, tmp_path):
    assert installed(programs, shop(tmp_path), "check").returncode == 0
    edit(record(tmp_path, "TASK-0004"), "[TASK-0002]", "[TASK-0020]")
    done = installed(programs, tmp_path, "check")
    assert done.returncode == 1
    assert "did you mean TASK-0002?" in done.stdout


def test_an_installed_plugin_runs(programs, tmp_path):
    edit(record(shop(tmp_path), "TASK-0004"), "title: Send receipts\n", "")
    [finding] = json.loads(installed(programs, tmp_path, "check", "--format", "json").stdout)["findings"]
    assert (finding["rule"], finding["line"], finding["column"]) == ("house/untitled-task", 3, 5)
    assert "Say in a few words" in installed(programs, tmp_path, "explain", "house/untitled-task").stdout
