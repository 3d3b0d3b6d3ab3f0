"""Holds our findings against those of OpenSpec's own validator, for each spec and each change."""

import json
import os
import random
import re
import subprocess
from collections import defaultdict

import pytest

from tests.dialects.checklists import openspec_scenes as scenes
from tests.support import checked, program, shared, write

# What it says, and the rules that may answer. Where we find a cause, we leave out its echoes.
ANSWERS = {
    "omits scenario": "dropped-scenario spec-structure duplicate-id delta-conflict",
    "at least one scenario": "requirement-without-criteria spec-structure",
    "at least one delta": "no-deltas unread-delta",
    "uplicate": "duplicate-id",
    "present in both|references old name|collides with": "delta-conflict",
    "SHALL or MUST|missing requirement text": "weak-requirement",
    "must have|delta header|appears outside": "spec-structure",
    "skip_specs": "no-deltas invalid",
    "no matching|Delta s|No delta sections|is not a change|not a delta section": "unread-delta",
    "Archive would refuse": "unknown-reference delta-conflict spec-structure duplicate-id unread-delta",
    "Purpose": "placeholder-purpose",
}
LEFT_OUT = re.compile(
    "leading number points|checkbox|very long|is ignored by validation|skip_specs is set in .*: "
)
# Ours that it has no check for, or none that is an error.
ONLY_OURS = {"unread-delta", "nothing-to-remove", "unclosed-fence", "invalid"}


def theirs(root):
    """Its messages, by the folder of the spec or change."""
    done = subprocess.run(
        [program("openspec"), "validate", "--all", "--strict", "--json"],
        cwd=root,
        env=os.environ
        | {"OPENSPEC_TELEMETRY": "0", "DO_NOT_TRACK": "1", "XDG_CONFIG_HOME": str(root / "home")},
        capture_output=True,
        encoding="utf-8",
    )
    return {f"{item['type']}s/{item['id']}": item["issues"] for item in json.loads(done.stdout)["items"]}


def ours(root):
    rules = defaultdict(set)
    for finding in checked(root, "--no-cache")["findings"]:
        parts = finding["path"].split("/")[1:]
        rules["/".join(parts[:2] if parts[0] == "changes" else parts[:-1])].add(
            finding["rule"].partition("/")[2]
        )
    return rules


def compare(root):
    """Fails where it finds a fault and we do not, or the other way round. Gives how many errors it found."""
    official, own = theirs(root), ours(root)
    in_any_spec = {rule for item, rules in own.items() if item.startswith("specs/") for rule in rules}
    for item, issues in official.items():
        for issue in issues:
            message = issue["message"]
            if issue["level"] != "ERROR" and (LEFT_OUT.search(message) or issue["level"] == "INFO"):
                continue
            wording = re.sub('"[^"]*"', "", message)
            answers = next(rules.split() for said, rules in ANSWERS.items() if re.search(said, wording))
            broken_spec = in_any_spec & {"spec-structure", "duplicate-id"} if "omits" in message else set()
            assert (own[item] | broken_spec) & {*answers, "invalid"}, f"{item}: {message}; we say {own[item]}"
        assert issues or own[item] <= ONLY_OURS, f"{item} is valid, and we say {own[item]}"
    return sum(issue["level"] == "ERROR" for issues in official.values() for issue in issues)


def test_on_the_scenes(tmp_path):
    """One tree holds them all, each under names of its own, since the validator is slow to start."""
    for number, scene in enumerate(scenes.SCENES):
        for path, text in scenes.files_of(scene).items():
            path = re.sub(r"^changes/([cd])/", rf"changes/\g<1>{number}/", path)
            write(tmp_path / "openspec", {re.sub(r"specs/(\w+)/", rf"specs/\g<1>{number}/", path): text})
    assert compare(tmp_path) > 40


def mutated(text, chance):
    """A slip of the kind that people make, at a heading."""
    lines = text.split("\n")
    headings = [index for index, line in enumerate(lines) if line.startswith("#")]
    if not headings:
        return text
    at = chance.choice(headings)
    end = next((index for index in headings if index > at), len(lines))
    line, section = lines[at], lines[at:end]
    operation = chance.choice(("ADDED", "MODIFIED", "REMOVED", "RENAMED"))
    lines[at:end] = chance.choice(
        [
            [],
            [line],
            section[1:],
            section * 2,
            [line[1:], *section[1:]],
            [f"#{line}", *section[1:]],
            [f" {line}", *section[1:]],
            [line.lower(), *section[1:]],
            [line.replace(" ", "", 1), *section[1:]],
            [f"{line} ##", *section[1:]],
            [line, *(rest.replace("SHALL", "will").replace("MUST", "must") for rest in section[1:])],
            [f"## {operation} Requirements", *section],
            ["## Notes", *section],
            ["### Notes", *section],
            ["# Part", *section],
            ["```", *section, "```"],
            ["<!--", *section, "-->"],
        ]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_on_real_projects_and_mutations_of_them(tmp_path, seed):
    program("openspec")
    chance, errors = random.Random(seed), 0
    for home in sorted(shared("corpus/openspec").glob("*/openspec")):
        root = tmp_path / home.parent.name
        for path in sorted(path for path in home.rglob("*") if path.is_file()):
            text = path.read_text(encoding="utf-8")
            text = mutated(text, chance) if seed and path.name == "spec.md" else text
            write(root / "openspec", {path.relative_to(home): text})
        errors += compare(root)
    assert errors > 20
