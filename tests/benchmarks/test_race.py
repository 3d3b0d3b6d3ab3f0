import sys
from dataclasses import dataclass, field

import pytest

from benchmarks.__main__ import chosen_rows, main, parser
from benchmarks.contender import Command, Contender, Settings
from benchmarks.process import BenchmarkError, Sample, timed
from benchmarks.race import race
from benchmarks.rows import MIB, Measure, Row
from benchmarks.tables import comparisons, targets
from tests.support import needs_stopwatch


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path, tmp_path / "schema.json", seed=0)


@dataclass
class Scripted(Contender):
    seconds: list = field(compare=False)
    log: list = field(compare=False, default_factory=list)
    label = "scripted"

    def set_up(self, folder, settings):
        self.log.append(f"set up {self.size}")

    def measure(self):
        self.log.append(self.size)
        return Sample(self.seconds.pop(), self.size * MIB)


@dataclass
class Script(Command):
    code: str
    label = "script"

    def prepare(self, settings):
        self.write("input", "right")

    def fault(self):
        return "input", "right", "wrong", "wrong"

    def run(self):
        return timed([sys.executable, "-c", self.code], self.root)

    def verify(self, outcome):
        outcome.require(outcome.code == 0, "a pass")


def test_runs_are_interleaved_and_equal_contenders_run_once(settings):
    log = []
    race([Scripted(size, [1, 1], log) for size in (1, 2, 1)], settings, repeats=2)
    assert log == ["set up 1", "set up 2", 1, 2, 1, 2]


@pytest.mark.parametrize(
    ("measure", "target", "ending"),
    [
        (Measure.SPEED, 4, "4.00× as fast | at least 4× | met |"),
        (Measure.SPEED, 5, "4.00× as fast | at least 5× | **missed** |"),
        (Measure.TIME, 1, "0.25× the time | at most 1× | met |"),
        (Measure.MEMORY, 2, "3.00× the memory | at most 2× | **missed** |"),
        (Measure.PEAK, 250, "300 MiB | at most 250 MiB | **missed** |"),
    ],
)
def test_a_row_is_judged_on_medians(settings, measure, target, ending):
    ours, other = Scripted(300, [1, 2, 90]), Scripted(100, [8, 7, 9])
    rows, times = [Row("a", ours, other, measure, target)], race([ours, other], settings, repeats=3)
    result = ending.partition(" | ")[0]
    assert comparisons(rows, times).endswith(f"| a | 300 | 2 s | scripted | 8 s | {result} |")
    assert targets(rows, times).endswith(f"| a | 300 | {ending}")


def test_what_has_run_long_enough_is_not_repeated(settings, monkeypatch):
    log = []
    # Each run takes as many seconds as its size.
    monkeypatch.setattr("benchmarks.race.time.monotonic", lambda: sum(log[2:]))
    race([Scripted(size, [1, 1, 1], log) for size in (1, 6)], settings, repeats=3, enough=10)
    assert log[2:] == [1, 6, 1, 6, 1]


@needs_stopwatch
def test_only_a_tool_that_finds_the_planted_fault_is_timed(settings):
    reader = Script(1, "text = open('input').read(); print(text); raise SystemExit(text != 'right')")
    assert len(race([reader], settings, repeats=2).samples(reader)) == 2
    for code in ("pass", "raise SystemExit(1)"):
        with pytest.raises(BenchmarkError, match="expected a report of wrong"):
            race([Script(1, code)], settings, repeats=1)


@needs_stopwatch
def test_peak_memory_is_the_tools_own(tmp_path):
    ballast = b"x" * (80 * MIB)
    idle, busy = (timed([sys.executable, "-c", code], tmp_path) for code in ("pass", "b'x' * (80 * 2**20)"))
    assert idle.sample.peak_bytes < len(ballast) < busy.sample.peak_bytes


def test_sizes_without_a_target_are_measured_but_not_judged():
    def judged(*arguments):
        rows = chosen_rows(parser().parse_args(["--cases", "cold", *arguments]))
        return [(row.ours.size, row.target) for row in rows if row.target]

    assert judged() == [(1000, 4), (10_000, 10), (10_000, 250)]
    assert judged("--sizes", "100") == []


def test_a_size_too_small_for_every_kind_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["--sizes", "5"])
    assert "the least is 100" in capsys.readouterr().err
