"""The table of platforms in docs/install.md: wheels for each, and what works without the optional ones."""

import os
import subprocess
import sys
import tomllib

import pytest

from tests.support import CHECKOUT, edit, missing, record, shop, spawn, write
from zaip_lint.parsing import yaml_events
from zaip_lint.parsing.problems import ParseError
from zaip_lint.parsing.yaml import parse_yaml

PLATFORMS = [
    f"{machine}-{system}"
    for machine in ("x86_64", "aarch64")
    for system in ("manylinux_2_28", "apple-darwin", "pc-windows-msvc")
]
C_PARSER = "_ruamel_yaml"


@pytest.mark.parametrize("platform", [*PLATFORMS, "x86_64-unknown-linux-musl"])
def test_every_dependency_has_a_wheel(platform):
    if not os.environ.get("ZAIP_LINT_TEST_ALL"):
        missing("needs a package index; set ZAIP_LINT_TEST_ALL")
    for version in ("3.11", "3.12", "3.13", "3.14", "3.15"):
        command = [sys.executable, "-m", "uv", "pip", "compile", "-q", "--system-certs"]
        target = [
            "--only-binary=:all:",
            f"--python={sys.executable}",
            f"--python-platform={platform}",
            f"--python-version={version}",
        ]
        requirements = "\n".join(dependencies())
        done = subprocess.run([*command, *target, "-"], input=requirements, capture_output=True, text=True)
        assert done.returncode == 0, f"{version}: {done.stderr}"
        is_windows_on_arm = platform == "aarch64-pc-windows-msvc"
        assert ("tree-sitter-dart==" in done.stdout) == (not is_windows_on_arm)
        assert ("ruamel-yaml-clib==" in done.stdout) == (not is_windows_on_arm and version != "3.15")


def dependencies():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"]["mcp"]]


@pytest.fixture
def without(tmp_path):
    """Gives an environment whose Python cannot import a module."""

    def without(module):
        folder = write(tmp_path / "site", {"sitecustomize.py": f"import sys; sys.modules[{module!r}] = None"})
        environment = {**os.environ, "PYTHONPATH": str(folder)}
        assert subprocess.run([sys.executable, "-c", f"import {module}"], env=environment).returncode == 1
        return environment

    return without


def test_without_the_c_parser_findings_and_fixes_are_the_same(tmp_path, without):
    root = shop(tmp_path / "project")
    edit(record(root, "TASK-0004"), "depends_on: [TASK-0002]", "depends_on:\t[TASK-0020]\t# later")
    edit(record(root, "CHG-0003"), "[TASK-0004]", "[]")
    edit(record(root, "TASK-0001"), "title: ", "title: Fix: ")
    environment = without(C_PARSER)
    for option, expected in (("--format=json", "cannot contain `: `"), ("--diff", "+task_ids: [TASK-0004]")):
        usual = spawn(root, "check", "--no-cache", option)
        done = spawn(root, "check", "--no-cache", option, env=environment)
        assert (done.returncode, done.stdout, done.stderr) == (1, usual.stdout, usual.stderr)
        assert expected in done.stdout


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a:\tone\ttwo\t# note\nb: [1,\t2]\t\n", {"a": "one\ttwo", "b": [1, 2]}),
        ("a: |\n  one\ttwo\n  \tthree\n", {"a": "one\ttwo\n\tthree\n"}),
        ("- 'a\tb'\t\n- \"c\\\td\"\n", ["a\tb", "c\td"]),
    ],
)
def test_without_the_c_parser_tabs_separate_and_values_keep_theirs(monkeypatch, text, value):
    assert parse_yaml(text).value == value
    monkeypatch.setattr(yaml_events, "CParser", None)
    assert parse_yaml(text).value == value
    with pytest.raises(ParseError, match="indented with a tab"):
        parse_yaml("a:\n\tb: 1\n")


def test_without_the_c_parser_a_project_of_much_yaml_is_told_why_it_is_slow(tmp_path, without):
    root = shop(tmp_path / "project")
    task = record(root, "TASK-0004")
    write(task.parent, {f"TASK-{number}.yaml": f"id: TASK-{number}\n" for number in range(1000, 1100)})
    said = "ruamel.yaml.clib is not installed"
    assert said in spawn(root, "check", "--format=concise", env=without(C_PARSER)).stdout
    assert (said in spawn(root, "check", "--format=concise").stdout) == (yaml_events.CParser is None)


def test_without_a_grammar_its_tests_are_listed_as_not_checked(tmp_path, without):
    root = shop(tmp_path / "project")
    test = "void main() {\n  // covers: AC-CART-001-01\n  test('adds', () { expect(1, one()); });\n}\n"
    write(root, {"test/cart_test.dart": test})
    done = spawn(root, "check", "--no-cache", env=without("tree_sitter_dart"))
    assert (done.returncode, "the parser for dart is not installed" in done.stdout) == (0, True), done.stdout
