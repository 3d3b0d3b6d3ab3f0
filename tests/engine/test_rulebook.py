"""A format's own rules are imported only where it is used, and no other project misses them."""

import subprocess
import sys

import pytest
from zaip_lint.rules import BY_FORMAT, common_rules

from tests.proof.projects import KIRO
from tests.support import commit, git, registry, spawn, write
from zaip_lint.api import Rule
from zaip_lint.engine.registry import load_registry


@pytest.mark.parametrize("dialect", BY_FORMAT)
def test_what_waits_for_a_format_could_say_nothing_without_it(dialect):
    assert dialect in registry().dialects
    own = [value for value in BY_FORMAT[dialect]() if value not in common_rules()]
    assert own
    for value in own:
        rule = value if isinstance(value, Rule) else registry().rules[value.rule]
        assert dialect in (value.dialect, rule.dialect), value


def test_a_name_is_found_before_its_format_is():
    rules = load_registry().rules
    assert "speckit/shared-number" not in rules.for_formats(["kiro"])
    assert rules["speckit/shared-number"].dialect == "speckit"
    assert "speckit/no-such-rule" not in rules
    assert len(rules) == len(list(rules)) > 100


def test_a_rule_of_an_absent_format_may_be_selected(tmp_path):
    write(tmp_path, KIRO.open_files)
    assert spawn(tmp_path, "check", "--select", "openspec").returncode == 0
    assert "also ignored" in spawn(tmp_path, "check", "--select", "openspec", "--ignore", "openspec").stderr


def test_a_kiro_project_imports_no_rule_of_another_format(tmp_path):
    commit(write(tmp_path, KIRO.open_files))
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from zaip_lint.__main__ import main; main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "check"], cwd=tmp_path, capture_output=True, text=True
    )
    modules = done.stdout.split()
    assert "zaip_lint.rules.trace.references" in modules
    assert not {"zaip_lint.rules.speckit", "zaip_lint.rules.zaip.assurance"}.intersection(modules)


def test_the_rules_of_a_format_that_a_change_deletes_still_run(tmp_path):
    task = ".agents/records/task/2026/01/TASK-0001.yaml"
    commit(write(tmp_path, {**KIRO.open_files, task: "id: TASK-0001\nstatus: done\n"}))
    git(tmp_path, "rm", "-q", task)
    assert "TASK-0001 was done, and was deleted" in spawn(tmp_path, "check", "--staged").stdout
