"""Which findings are new, and whose configuration judges the history rules."""

import pytest

from tests.history.work import gate, rules
from tests.support import checked, commit, edit, git, record, run, write

UNKNOWN = "trace/unknown-reference"
STRAY = ".agents/records/stray.yaml"


def on_main(root):
    git(root, "branch", "-f", "main", commit(root))


def new(root):
    return [(f["rule"], f["subject"]) for f in gate(root, "--new-only")]


@pytest.fixture
def old(root):
    """A project with findings of its own."""
    edit(record(root, "TASK-0004"), "[TASK-0002]", "[TASK-0020, CHG-0002]")
    edit(record(root, "CHG-0003"), "source:", "# zaip-lint: ignore[trace/untraced-task] idle\nsource:")
    write(root, {STRAY: "a: 1\n"})
    on_main(root)
    return root


def test_old_findings_are_counted_and_pass(old):
    done = run(old, "check", "--base", "main", "--new-only")
    assert (done.exit_code, "4 pre-existing" in done.stdout) == (0, True)
    assert run(old, "check", "--base", "main").exit_code == 1


def test_moved_lines_and_files_are_not_new(old):
    edit(record(old, "TASK-0004"), "title:", "\n\n# Later.\ntitle:")
    git(old, "mv", ".agents/records/task", ".agents/records/tasks")
    git(old, "mv", STRAY, ".agents/records/loose.yaml")
    assert new(old) == []


def test_renamed_ids_are_not_new(old):
    for ids in (("TASK-0004", "TASK-0104"), ("CHG-0002", "CHG-0102"), ("CHG-0003", "CHG-0103")):
        assert run(old, "rename", *ids).exit_code == 0
    assert new(old) == []


def test_a_moved_feature_folder_is_not_new(tmp_path):
    files = {"spec.md": "- **FR-001**: It saves.\n", "tasks.md": "- [ ] T001 Save (FR-002)\n"}
    commit(write(tmp_path, {f"specs/001-save/{name}": text for name, text in files.items()}))
    git(tmp_path, "mv", "specs/001-save", "specs/002-store")
    assert (rules(gate(tmp_path)), new(tmp_path)) == ([UNKNOWN], [])


def test_a_deletion_that_breaks_an_untouched_file_is_new(old):
    git(old, "rm", "-q", record(old, "CHG-0003"))
    assert new(old) == [(UNKNOWN, "TASK-0004")]


def test_another_fault_in_the_same_place_is_new(old):
    edit(record(old, "TASK-0004"), "TASK-0020", "TASK-0021")
    assert new(old) == [(UNKNOWN, "TASK-0004")]


def test_mending_one_file_does_not_excuse_the_same_fault_in_another(old):
    write(old, {STRAY: "{schema_version: 2, id: FOO-1}", ".agents/records/other.yaml": "a: 1\n"})
    assert ("contract/unknown-kind", "") in new(old)


def test_a_removed_suppression_makes_its_finding_new(root):
    comment = " # zaip-lint: ignore[trace/unknown-reference] elsewhere"
    edit(record(root, "TASK-0004"), "[TASK-0002]", f"[TASK-0020]{comment}")
    on_main(root)
    edit(record(root, "TASK-0004"), comment, "")
    assert new(root) == [(UNKNOWN, "TASK-0004")]


def test_the_coverage_and_release_gates_are_never_old(root):
    edit(root / "reports/coverage-summary.json", "172", "100")
    edit(root / "templates/rules/core.md", "---\n\n", "---\n\nOther words.\n")
    on_main(root)
    arguments = ("--new-only", "--coverage", "reports/coverage-summary.json")
    assert rules(gate(root, *arguments)) == ["coverage/below-gate"]
    assert rules(gate(root, *arguments, "--release", "REL-0001")) == ["coverage/below-gate", "release/parity"]


def weaken(root):
    write(root, {".agents/coverage-baseline.json": None})
    edit(record(root, "TASK-0004"), "standard", "lite")
    edit(record(root, "RUN-0002"), "0.5", "0.05")
    git(root, "add", "-A")


def severities(root, *arguments):
    return [f["severity"] for f in sorted(checked(root, *arguments)["findings"], key=lambda f: f["rule"])]


def test_the_hook_only_warns_of_a_weaker_gate(root):
    weaken(root)
    assert severities(root, "--base", "main") == ["critical", "high", "high"]
    assert severities(root, "--staged") == ["warning", "high", "warning"]


def test_what_a_maintainer_accepts_passes_whatever_fails(root):
    weaken(root)
    accepted = ("--base", "main", "--accept-loosening", "--fail-on", "info")
    assert severities(root, *accepted) == ["info"] * 3
    assert run(root, "check", *accepted).exit_code == 0


@pytest.mark.parametrize(
    "setting",
    [
        "ignore = ['history']",
        "severity.history = 'warning'",
        "fail-on = 'never'",
        "per-path-ignores = {'*' = ['history']}",
    ],
)
def test_a_setting_counts_once_the_base_has_it(root, setting):
    edit(root / "zaip-lint.toml", "[[", f"{setting}\n[[")
    assert run(root, "check", "--base", "main").exit_code == 1
    on_main(root)
    weaken(root)
    assert run(root, "check", "--base", "main").exit_code == 0


def test_restating_a_rules_severity_does_not_soften_its_graver_findings(root):
    edit(root / "zaip-lint.toml", "[[", "severity.'coverage/not-measured' = 'warning'\n[[")
    write(root, {"lcov.info": "SF:a\nLF:10\nLH:10\nend_of_record\n"})
    findings = gate(root, "--coverage", "lcov.info", "--select", "history,coverage/not-measured")
    assert {(f["rule"], f["severity"]) for f in findings} == {("coverage/not-measured", "high")}


def test_a_broken_configuration_can_be_mended(root):
    good = (root / "zaip-lint.toml").read_bytes()
    write(root, {"zaip-lint.toml": "fail-on = "})
    on_main(root)
    done = run(write(root, {"zaip-lint.toml": good}), "check", "--base", "main")
    assert (done.exit_code, "the base is judged by the default configuration" in done.output) == (0, True)


def test_a_dialects_own_table_says_how_it_became_laxer(tmp_path):
    spec = {"specs/001-save/spec.md": "- **FR-001**: It saves.\n"}
    commit(write(tmp_path, {**spec, "zaip-lint.toml": "speckit.fr-coverage = true\n"}))
    [finding] = gate(write(tmp_path, {"zaip-lint.toml": ""}))
    assert (finding["rule"], "`speckit.fr-coverage`" in finding["message"]) == ("history/gate-loosened", True)
