"""docs/criteria.md names every published criterion, and only rules and commands that exist."""

import re

from tests.support import CHECKOUT, run, shared
from zaip_lint.engine.registry import load_registry

PAGE = (CHECKOUT / "docs" / "criteria.md").read_text("utf-8")
ROWS = re.findall(r"(?m)^\| (AC-\S+) \| .+ \| (.+) \|$", PAGE)
NAMES = set(re.findall(r"`([^`]+)`", PAGE))
COMMANDS = {name for name in NAMES if name.startswith("zaip-lint ")}


def test_each_of_59_criteria_has_an_enforcer_or_a_reason():
    assert len(ROWS) == len(dict(ROWS)) == 59
    assert [id for id, answer in ROWS if "`" not in answer and not answer.startswith("Not checkable: ")] == []


def test_they_are_the_published_ones():
    texts = [path.read_text("utf-8") for path in shared("corpus/zaip/published").rglob("*.md")]
    assert dict(ROWS).keys() == {id for text in texts for id in re.findall(r"(?m)^- `(AC-\S+)`", text)}


def test_every_rule_exists():
    assert NAMES - COMMANDS - load_registry().rules.keys() == set()


def test_every_command_exists(tmp_path):
    assert COMMANDS
    assert [name for name in sorted(COMMANDS) if run(tmp_path, *name.split()[1:], "--help").exit_code] == []
