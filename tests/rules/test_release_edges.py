"""What the release gate says it could not judge, and the way out that it offers."""

import pytest

from tests.rules.test_release import ARCHIVE, CORE, GATE, repack
from tests.support import checked, commit, edit, record, shop, write

SOURCE, TEMPLATE = ".agents/rules/zaip/core.md", "templates/rules/core.md"


@pytest.fixture
def root(tmp_path):
    return shop(tmp_path / "shop")


def unjudged(root, *arguments):
    report = checked(root, *GATE, "--select", "release", *arguments)
    return {entry["rule"].removeprefix("release/"): entry["reason"] for entry in report["not_checked"]}


def findings(root, rule, *arguments):
    return checked(root, *GATE, "--select", f"release/{rule}", *arguments)["findings"]


def test_a_missing_artifact_stands_on_its_path_and_passes_no_rule(root):
    [finding] = findings(write(root, {ARCHIVE: None}), "gate-not-run")
    assert finding["line"] == 11
    assert f"{ARCHIVE} does not exist" in finding["message"]
    assert unjudged(root).keys() == {"parity", "version-mismatch", "wrong-candidate"}


def test_a_release_with_no_path_is_told_so(root):
    edit(record(root, "REL-0001"), f"  path: {ARCHIVE}\n", "")
    [finding] = findings(root, "gate-not-run")
    assert finding["line"] == 2
    assert "no `candidate.path`" in finding["message"]


def test_a_folder_has_no_hash_and_this_one_no_version(root):
    reasons = unjudged(root, "--artifact", "templates")
    assert "is a folder" in reasons["wrong-candidate"]
    assert "states no version" in reasons["version-mismatch"]


def test_an_invalid_version_is_not_passed(root):
    edit(record(root, "REL-0001"), "version: 1.0.0", "version: []")
    assert "is invalid" in unjudged(root)["version-mismatch"]


def test_no_parity_for_the_artifact_is_a_warning(root):
    [finding] = findings(write(root, {"zaip-lint.toml": ""}), "gate-not-run")
    assert finding["severity"] == "warning"


@pytest.mark.parametrize(
    ("id", "old", "new"), [("TASK-0003", "status: done", "status: doen"), ("VAL-0014", "c93f6a1d08be", "[]")]
)
def test_an_old_broken_record_does_not_pass_the_gate(root, id, old, new):
    edit(record(root, id), old, new)
    commit(root)
    [finding] = findings(root, "gate-not-run", "--base", "HEAD", "--new-only")
    assert f"of {id} is invalid" in finding["message"]


@pytest.mark.parametrize(
    ("odd", "start", "rebuild"),
    [(SOURCE, "restore the source", True), (TEMPLATE, "copy the source", False), (CORE, "build the", False)],
)
def test_the_help_mends_the_odd_copy(root, odd, start, rebuild):
    (repack if odd == CORE else write)(root, {odd: "# Other\n"})
    [finding] = findings(root, "parity")
    assert finding["help"].startswith(start)
    assert finding["help"].endswith(", and build again") == rebuild
