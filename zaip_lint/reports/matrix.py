"""The `matrix`: a row for each criterion, with its requirement, tasks and proof."""

import csv
import io
from collections.abc import Callable, Sequence

from zaip_lint.model.node import Node
from zaip_lint.plugin.project import Project
from zaip_lint.reports.escaping import as_json, for_csv, visible
from zaip_lint.reports.json_report import VERSION
from zaip_lint.reports.progress import caveats, progress
from zaip_lint.reports.proof import proofs
from zaip_lint.reports.summaries import description, standing, summary_json
from zaip_lint.reports.tables import aligned, markdown_table, shortened, without_empty_columns
from zaip_lint.reports.traceability import Row

_CSV_HEADER = (
    *("area", "requirement", "requirement_title", "criterion", "criterion_text"),
    *("state", "tasks", "proof", "path"),
)
_HEADER = ("Area", "Requirement", "Criterion", "State", "Tasks", "Proof")
_WIDEST_NAME = 44


def _text(project: Project, rows: Sequence[Row]) -> str:
    def name(node: Node | None) -> str:
        return shortened(visible(node.id or node.title), _WIDEST_NAME) if node else ""

    cells = [(r.area, name(r.requirement), name(r.criterion), *_work(project, r)) for r in rows]
    table = [*aligned(without_empty_columns(_HEADER, cells)), ""] if rows else []
    return "\n".join([*table, f"{progress(project, rows)}.", *caveats(project, rows), ""])


def _markdown(project: Project, rows: Sequence[Row]) -> str:
    def titled(node: Node | None) -> str:
        return ": ".join(filter(None, (node.id, description(node)))) if node else ""

    cells = [(r.area, titled(r.requirement), titled(r.criterion), *_work(project, r)) for r in rows]
    table = [*markdown_table(_HEADER, cells), ""] if rows else []
    return "\n".join([*table, f"{progress(project, rows)}.", *caveats(project, rows), ""])


def _csv(project: Project, rows: Sequence[Row]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(_CSV_HEADER)
    for row in rows:
        named = (
            cell for n in (row.requirement, row.criterion) for cell in ((n.id, n.title) if n else ("", ""))
        )
        writer.writerow(map(for_csv, (row.area, *named, *_work(project, row), row.node.path)))
    return out.getvalue()


def _json(project: Project, rows: Sequence[Row]) -> str:
    def entry(row: Row) -> dict[str, object]:
        return {
            "area": row.area,
            "requirement": row.requirement and summary_json(project, row.requirement),
            "criterion": row.criterion and summary_json(project, row.criterion),
            "state": row.state,
            "tasks": [summary_json(project, task) for task in row.tasks],
            "proof": [summary_json(project, proof) for proof in row.proof],
        }

    return as_json({"version": VERSION, "rows": list(map(entry, rows))})


def _work(project: Project, row: Row) -> tuple[str, str, str]:
    """The state, the tasks with their statuses, and the proof, with a status where it does not count."""

    def with_standing(node: Node) -> str:
        name, word = node.id or node.title, standing(project, node)
        return f"{name} ({word})" if word else name

    proof = (one.id if proofs(project).counts(one) else with_standing(one) for one in row.proof)
    return str(row.state), ", ".join(map(with_standing, row.tasks)), ", ".join(proof)


FORMATS: dict[str, Callable[[Project, Sequence[Row]], str]] = {
    "text": _text,
    "markdown": _markdown,
    "csv": _csv,
    "json": _json,
}
