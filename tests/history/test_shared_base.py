"""Sharing work between a project and its base gives the findings of a run that shares none."""

import random
import re

import pytest
from zaip_lint.rules.zaip.history import proof

from benchmarks.generate import generate
from tests.support import checked, commit, git, write
from zaip_lint.engine import loading
from zaip_lint.model.memo import Memo

ID = r"\b[A-Z]+(?:-[A-Z0-9]+)+\b"
SETTINGS = [
    "",
    "[proof]\nrequire = true\n",
    '[status]\nretired = ["done"]\n',
    'exclude = [".agents/records/change/**"]\n',
]
STATUSES = ["done", "planned", "cancelled", "approved", "failed", "draft"]


def edited(text, chance):
    """The text with one small change, of a kind that history rules look for or must pass over."""
    ids = re.findall(ID, text) or ["TASK-0001"]
    lines = text.splitlines(keepends=True)
    match chance.choice(["status", "title", "reference", "line", "criterion", "criterion"]):
        case "status":
            return re.sub(r"(?m)^status: .*", f"status: {chance.choice(STATUSES)}", text, count=1)
        case "title":
            return text.replace("title: ", "title: Now ", 1)
        case "reference":
            return text.replace(chance.choice(ids), chance.choice(ids), 1)
        case "criterion":
            return re.sub(rf"(acceptance_ids: \[){ID}, ", r"\1", text)
    del lines[chance.randrange(len(lines))]
    return "".join(lines)


def change_something(root, chance):
    kind = chance.choice(["task", "task", "task", "spec", "change", "validation", "requirements"])
    path = chance.choice(sorted(p for p in root.glob(".agents/**/*.*") if kind in p.relative_to(root).parts))
    text = path.read_text(encoding="utf-8")
    match chance.choice(["edit"] * 8 + ["copy", "move", "delete", "settings"]):
        case "edit":
            path.write_text(edited(text, chance), encoding="utf-8")
        case "copy":
            path.with_name(f"A{path.name}").write_text(edited(text, chance), encoding="utf-8")
        case "move":
            path.replace(path.with_name(f"Z{path.name}"))
        case "delete":
            path.unlink()
        case "settings":
            write(root, {"zaip-lint.toml": chance.choice(SETTINGS)})


def without_sharing(root, *options):
    read_files = loading.read_files

    def read_afresh(dialect, paths, source, settings, memo, read_options):
        return read_files(dialect, paths, source, settings, Memo(), read_options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "read_files", read_afresh)
        patch.setattr(loading, "_lists_alike", lambda *_: False)
        patch.setattr(proof, "_keeps_every_link", lambda *_: False)
        return checked(root, *options, "--no-cache")


def test_after_random_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("ZAIP_LINT_CACHE_DIR", str(tmp_path / "cache"))
    chance = random.Random(0)
    root = generate(tmp_path / "project", 100).root
    commit(root)
    messages = []
    for _ in range(30):
        for _ in range(chance.choice([1, 1, 3])):
            change_something(root, chance)
        git(root, "add", "-A")
        options = chance.choice([["--staged"], ["--base", "HEAD"], ["--base", "HEAD", "--new-only"]])
        report = checked(root, *options)
        assert report == without_sharing(root, *options)
        messages += [one["message"] for one in report["findings"]]
        if chance.random() < 0.1:
            commit(root)
        else:
            git(root, "reset", "-q", "--hard")
    assert any("no longer answers for" in message for message in messages)
