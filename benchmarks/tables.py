"""The results as Markdown."""

from collections.abc import Iterable

from benchmarks.race import Times
from benchmarks.rows import MIB, Row


def comparisons(rows: Iterable[Row], times: Times) -> str:
    head = ("Case", "Size", "zaip-lint", "Against", "Its time", "Result", "Target", "Met")
    return _table(head, (_comparison(row, times) for row in rows))


def measurements(times: Times) -> str:
    lines = []
    for contender in times.contenders:
        typical, seconds = times.typical(contender), [each.seconds for each in times.samples(contender)]
        spread = f"{min(seconds):.3f} to {max(seconds):.3f} s"
        peak = f"{typical.peak_bytes / MIB:.0f} MiB"
        lines.append((contender.label, f"{contender.size:,}", f"{typical.seconds:.3f} s", spread, peak))
    return _table(("Run", "Size", "Median", "Range", "Peak memory"), lines)


def _comparison(row: Row, times: Times) -> tuple[str, ...]:
    ours, other = times.typical(row.ours), times.typical(row.other or row.ours)
    figure = row.measure.of(ours, other)
    as_figure, as_target = row.measure.value
    against = (row.other.label, f"{other.seconds:.3f} s") if row.other else ("", "")
    verdict = ("", "")
    if row.target is not None:
        verdict = (
            as_target.format(row.target),
            "met" if row.measure.meets(figure, row.target) else "**missed**",
        )
    return (
        row.title,
        f"{row.ours.size:,}",
        f"{ours.seconds:.3f} s",
        *against,
        as_figure.format(figure),
        *verdict,
    )


def _table(head: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ("---",) * len(head), *rows))
