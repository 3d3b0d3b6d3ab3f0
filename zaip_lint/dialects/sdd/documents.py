"""Reads a file that a map names: its headings and its tables of risks."""

from zaip_lint.api import Anchor, File, Finding, Markdown, Node, folded
from zaip_lint.dialects.sdd.records import Document

_PLACEHOLDERS = ("", "tbd", "todo")
_LONGEST_RISK = 60


def read_document(file: File) -> list[Node]:
    if not file.path.lower().endswith((".md", ".markdown")):
        file.scan()
        return []
    markdown = file.markdown()
    _note_unmitigated(file, markdown)
    headings = None if markdown.problems else tuple(folded(heading.text) for heading in markdown.headings)
    return [Document(kind="stage file", anchor=file.anchor, scope=file.path, headings=headings)]


def _note_unmitigated(file: File, markdown: Markdown) -> None:
    for table in markdown.tables:
        header = [folded(cell.text) for cell in table.header]
        risks = [index for index, name in enumerate(header) if name.startswith(("risco", "risk"))]
        answers = [index for index, name in enumerate(header) if name.startswith("mitiga")]
        for row in table.rows if risks and answers else ():
            if folded(row[answers[0]].text).strip("-–— .") in _PLACEHOLDERS:
                risk = row[risks[0]].text
                shown = risk if len(risk) <= _LONGEST_RISK else f"{risk[:_LONGEST_RISK]}…"
                finding = Finding(
                    Anchor(file.path, span=markdown.lines.line_span(row[0].span.line)),
                    f"the risk “{shown}” has no mitigation" if risk else "this risk has no mitigation",
                    "say what is done about it, or that it is accepted",
                    key=risk,
                )
                file.note("sdd/unmitigated-risk", finding)
