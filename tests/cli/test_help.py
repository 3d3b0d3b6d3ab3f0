"""`--help` groups the commands as the docs do."""

import re
import subprocess
import sys

from tests.support import CHECKOUT, run
from zaip_lint.cli import COMMANDS


def groups_in_help():
    sections = run(CHECKOUT, "--help").stdout.partition("Options:")[2].split("\n\n")[1:]
    return {re.match(r"[\w ]*\w", text)[0]: re.findall(r"(?m)^  (\w+) ", text) for text in sections}


def test_each_command_is_listed_once_with_a_whole_sentence():
    assert [name for names in groups_in_help().values() for name in names] == list(COMMANDS)
    assert len(set(COMMANDS)) == len(COMMANDS)
    assert "...\n" not in run(CHECKOUT, "--help").stdout.partition("Options:")[2]


def test_the_groups_are_those_of_the_readme():
    headings = re.findall(r"(?m)^\| \*\*(.+?)\*\* \|", (CHECKOUT / "README.md").read_text("utf-8"))
    assert [*groups_in_help(), "Extend"] == headings


def test_starting_imports_no_command():
    code = "import sys, zaip_lint.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    modules = [name for name in loaded.split() if name.startswith("zaip_lint.cli")]
    assert modules
    assert [name for name in modules if name.rpartition(".")[2] in COMMANDS] == []
