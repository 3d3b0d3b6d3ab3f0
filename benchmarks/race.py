"""Times contenders in turn, so that a slow spell of the machine falls on all of them."""

import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.contender import Contender, Settings
from benchmarks.process import BenchmarkError, Sample


class Times:
    def __init__(self, contenders: Iterable[Contender]) -> None:
        self.contenders: list[Contender] = []
        for contender in contenders:
            if contender not in self.contenders:
                self.contenders.append(contender)
        self._samples: list[list[Sample]] = [[] for _ in self.contenders]

    def samples(self, contender: Contender) -> list[Sample]:
        return self._samples[self.contenders.index(contender)]

    def typical(self, contender: Contender) -> Sample:
        """The median time and the highest peak."""
        samples = self.samples(contender)
        return Sample(median(each.seconds for each in samples), max(each.peak_bytes for each in samples))


def race(contenders: Iterable[Contender], settings: Settings, repeats: int) -> Times:
    times = Times(contenders)
    with tempfile.TemporaryDirectory(prefix="zaip-lint-benchmark-") as scratch:
        for contender in times.contenders:
            with _step("setting up", contender):
                contender.set_up(Path(tempfile.mkdtemp(dir=scratch)), settings)
        for repeat in range(1, repeats + 1):
            for contender in times.contenders:
                with _step(f"run {repeat} of {repeats}", contender):
                    times.samples(contender).append(contender.measure())
    return times


@contextmanager
def _step(doing: str, contender: Contender) -> Iterator[None]:
    name = f"{contender.label}, at {contender.size:,}"
    print(f"{doing}: {name}", file=sys.stderr)
    try:
        yield
    except BenchmarkError as error:
        raise BenchmarkError(f"{name}: {error}") from error
