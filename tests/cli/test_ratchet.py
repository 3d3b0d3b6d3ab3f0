import json
import tempfile
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import commit, found, run, shop, write

BASELINE = ".agents/coverage-baseline.json"


def ratchet(root, *arguments, **counts):
    total = {metric: {"covered": covered, "total": total} for metric, (covered, total) in counts.items()}
    nothing = {m: {"covered": 0, "total": 0} for m in ("lines", "statements", "functions", "branches")}
    write(root, {"report.json": json.dumps({"total": nothing | total})})
    return run(root, "ratchet", "--coverage", "report.json", "--root", root, *arguments)


def recorded(root):
    if not (root / BASELINE).exists():
        return {}
    metrics = json.loads((root / BASELINE).read_bytes())["metrics"]
    return {metric: Fraction(count["covered"], count["total"]) for metric, count in metrics.items()}


def test_the_first_baseline_is_written_whatever_its_value_and_lowers_no_floor(tmp_path):
    done = ratchet(tmp_path, lines=(1, 2))
    assert "lines: set to 50% (1 of 2); under the floor of 80%, which still applies" in done.stdout
    assert recorded(tmp_path) == {"lines": Fraction(1, 2)}
    assert "coverage/below-gate coverage-baseline.json:4:6" in found(tmp_path, "--coverage", "report.json")


def test_each_metric_rises_on_its_own_and_only_lower_lowers(tmp_path):
    ratchet(tmp_path, lines=(8, 10), branches=(9, 10))
    done = ratchet(tmp_path, lines=(9, 10), branches=(8, 10))
    assert "lines: raised from 80% (8 of 10) to 90% (9 of 10)" in done.stdout
    assert "which only --lower records" in done.stdout
    assert recorded(tmp_path) == {"lines": Fraction(9, 10), "branches": Fraction(9, 10)}
    assert "--accept-loosening" in ratchet(tmp_path, "--lower", branches=(8, 10)).stderr
    assert recorded(tmp_path) == {"lines": Fraction(9, 10), "branches": Fraction(8, 10)}


COUNTS = st.integers(0, 12).flatmap(lambda total: st.tuples(st.integers(0, total), st.just(total)))


@settings(max_examples=25)
@given(st.lists(st.dictionaries(st.sampled_from(["lines", "functions", "branches"]), COUNTS), max_size=5))
def test_no_sequence_of_calls_lowers_a_gate(reports):
    with tempfile.TemporaryDirectory() as folder:
        best = {}
        for counts in reports:
            ratchet(Path(folder), **counts)
            for metric, (covered, total) in counts.items():
                if total:
                    best[metric] = max(best.get(metric, 0), Fraction(covered, total))
            assert recorded(Path(folder)) == best


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            '\ufeff{"metrics": {\r\n\t"lines": {\r\n\t\t"total": 2, "covered": 1\r\n\t}'
            '\r\n}, "schema_version": 1}',
            '\ufeff{"metrics": {\r\n\t"lines": {\r\n\t\t"total": 10, "covered": 9\r\n\t},\r\n'
            '\t"branches": {"covered": 3, "total": 4}\r\n}, "schema_version": 1}',
        ),
        (
            '{"schema_version": 1, "metrics": {}, "note": "ours"}',
            '{"schema_version": 1, "metrics": {"lines": {"covered": 9, "total": 10}, '
            '"branches": {"covered": 3, "total": 4}}, "note": "ours"}',
        ),
    ],
)
def test_all_else_in_the_file_stays_as_it_is(tmp_path, before, after):
    ratchet(write(tmp_path, {BASELINE: before}), lines=(9, 10), branches=(3, 4))
    assert (tmp_path / BASELINE).read_bytes() == after.encode()


def test_a_dry_run_prints_the_difference_and_writes_nothing(tmp_path):
    before = recorded(shop(tmp_path))
    done = ratchet(tmp_path, "--dry-run", lines=(9, 10))
    assert f"--- a/{BASELINE}\n" in done.stdout
    assert '+    "lines": {"covered": 9, "total": 10},' in done.stdout
    assert recorded(tmp_path) == before


def test_a_report_that_counts_nothing_records_nothing(tmp_path):
    assert ratchet(tmp_path, "--lower").exit_code == 2
    assert not (tmp_path / BASELINE).exists()


def test_a_baseline_that_git_ignores_is_not_overwritten(tmp_path):
    ratchet(tmp_path, lines=(9, 10))
    commit(write(tmp_path, {".gitignore": ".agents/\n"}))
    done = ratchet(tmp_path, lines=(1, 10))
    assert (done.exit_code, "ignored by git" in done.stderr) == (2, True)
    assert recorded(tmp_path) == {"lines": Fraction(9, 10)}


def test_a_baseline_outside_the_project_is_not_written(tmp_path):
    root = write(tmp_path / "project", {"zaip-lint.toml": '[coverage]\nbaseline = "../b.json"\n'})
    assert ratchet(root, lines=(9, 10)).exit_code == 2
    assert not (tmp_path / "b.json").exists()
