import json
import subprocess
import sys

import pytest

from benchmarks.__main__ import main
from benchmarks.contender import Settings
from benchmarks.generate import generate
from benchmarks.tools.zaip_lint import Cold
from tests.support import needs_stopwatch


def findings(root):
    command = [sys.executable, "-m", "zaip_lint", "check", "--root", root, "--format", "json"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1) and done.stdout, done.stderr
    return json.loads(done.stdout)["findings"]


@pytest.mark.parametrize("variant", ["mixed", "yaml"])
def test_a_generated_project_has_no_finding(tmp_path, variant):
    assert findings(generate(tmp_path, 400, variant=variant).root) == []


def test_the_dangling_variant_has_one_finding_a_record(tmp_path):
    records = generate(tmp_path, 400, variant="dangling").records
    found = sorted((each["path"], each["rule"]) for each in findings(tmp_path))
    assert found == [(path, "trace/unknown-reference") for path in sorted(records)]


@needs_stopwatch
@pytest.mark.parametrize(
    "case", ["hook", "pull-request", "dangling", "openspec", "long-specs", "citations", "results"]
)
def test_our_side_of_a_case_runs(capsys, case):
    code = main(["--cases", case, "--sizes", "100", "--repeats", "1", "--peers"])
    output = capsys.readouterr()
    assert code == 0, output.err
    assert "\n| zaip-lint, " in output.out


@needs_stopwatch
def test_a_timed_run_finds_its_cache_as_a_user_does_and_a_cold_one_has_none(tmp_path):
    cold = Cold(100)
    cold.set_up(tmp_path, Settings(tmp_path, tmp_path, seed=0))
    assert [path.parent.name for path in tmp_path.rglob("*.zaip-lint-cache")] == ["zaip-lint"]
    cold.before_timing()
    assert list(tmp_path.rglob("*.zaip-lint-cache")) == []
