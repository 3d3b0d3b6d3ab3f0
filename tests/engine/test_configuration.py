import pytest

from tests.support import checked, edit, found, record, run, shop, write

DANGLING = "trace/unknown-reference TASK-0004.md:8:14"


@pytest.fixture
def root(tmp_path):
    edit(record(shop(tmp_path), "TASK-0004"), "[TASK-0002]", "[TASK-0020]")
    return tmp_path


def configured(root, text):
    return write(root, {"zaip-lint.toml": text})


@pytest.mark.parametrize(
    ("text", "findings", "code"),
    [
        ("", [DANGLING], 1),
        ('fail-on = "error"', [DANGLING], 1),
        ('\ufefffail-on = "critical"\r\n', [DANGLING], 0),
        ('fail-on = "never"', [DANGLING], 0),
        ('ignore = ["trace"]', [], 0),
        ('ignore = ["trace/cycle"]', [DANGLING], 1),
        ('severity = {trace = "warning"}', [DANGLING], 0),
        ('severity = {trace = "info", "trace/unknown-reference" = "high"}', [DANGLING], 1),
        ('per-path-ignores = {"**/task/**" = ["trace"]}', [], 0),
        ('per-path-ignores = {"**/spec/**" = ["trace"]}', [DANGLING], 1),
    ],
)
def test_settings(root, text, findings, code):
    assert found(configured(root, text)) == findings
    assert run(root, "check").exit_code == code


def test_exclude_and_paths(root):
    lesson = "{schema_version: 2, id: LESSON-7, statement: s, promotes: RULE-X}"
    write(root, {"notes/a.yaml": lesson, ".agents/data/old/b.yaml": "["})
    configured(root, 'exclude = ["old/"]\npaths.zaip = ["notes/*.yaml"]')
    assert found(root, "--select", "trace,syntax") == [DANGLING, "trace/unknown-reference a.yaml:1:59"]


def test_a_glob_that_reads_nothing_is_said_so(root):
    configured(root, 'trace.sources = ["reports/", "!*.json", "scr/**"]\npaths.zaip = ["note/*"]')
    assert checked(root)["notes"] == [
        "`scr/**` in `trace.sources` matches no file",
        "`note/*` in `paths.zaip` matches no file",
    ]


def test_pyproject_serves_when_there_is_no_file_of_our_own(root):
    write(root, {"pyproject.toml": '[tool.zaip-lint]\nignore = ["trace"]'})
    assert found(root) == [DANGLING]
    assert found(write(root, {"zaip-lint.toml": None})) == []
    assert found(write(root, {"pyproject.toml": "[broken"})) == [DANGLING]


def test_softening_a_rule_does_not_harden_its_softer_findings(root):
    edit(record(root, "LESSON-0001"), "md:6", "md:60")
    configured(root, 'severity = {"trace/broken-path" = "warning"}')
    assert [f["severity"] for f in checked(root, "--select", "trace/broken-path")["findings"]] == ["info"]


def test_the_command_line_outweighs_the_configuration(root):
    configured(root, 'fail-on = "never"\nignore = ["trace"]')
    assert run(root, "check", "--fail-on", "high", "--select", "trace/unknown-reference").exit_code == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('\nfail_on = "high"', "zaip-lint.toml:2: `fail_on` is not a known key; did you mean `fail-on`?"),
        ('fail-on = "hihg"', "`hihg`"),
        ('ignore = ["trace/cylce"]', "did you mean `trace/cycle`?"),
        ('ignore = ["untraced-task"]', "did you mean `trace/untraced-task`?"),
        ('severity = {trace = "low"}', "`low`"),
        ('per-path-ignores = {"a" = ["tracce"]}', "did you mean `trace`?"),
        ('severity = {trace = "off"}', "warning; to turn a rule off, list it under `ignore`"),
        ('[tool.zaip-lint]\nfail-on = "high"', "remove the `tool.zaip-lint` prefix"),
        ('ignore = "trace"', "expected a list. Rules"),
        ('paths.ziap = ["a"]', "did you mean `zaip`?"),
        ('[assurance]\ndefault-risc = "lite"', "did you mean `default-risk`?"),
        ("coverage.floors.lines = 101", "100"),
        ("coverage.tolerance = nan", "tolerance"),
        ("exclude = 2026-03-01", "exclude"),
        ("ignore = [", "not valid TOML"),
        ("# é".encode("latin-1"), "UTF-8"),
    ],
)
def test_a_fault_is_exit_2_and_says_what_to_do(root, text, said):
    done = run(configured(root, text), "check")
    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr.startswith("error: zaip-lint.toml")
    assert said in done.stderr
