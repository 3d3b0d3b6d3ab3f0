"""Headings and list items that look like a Requirement or a criterion, but define none."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from zaip_lint.api import Anchor, File, Finding, Markdown, Node, Related, RuleName, Severity
from zaip_lint.dialects.zaip import ids

_REST = r"[-_‐-―][\w.‐-―-]{0,200}\d[^\W_]*+"
_NEAR_REQUIREMENT = rf"(?i)[\W\d_]*+(?:requirement[\W\d_]*+)?(req{_REST})"
_NEAR_CRITERION = rf"(?i)(?:\[x\])?[\W_]*+(ac{_REST})"


def note_undefined(file: File, markdown: Markdown, nodes: Sequence[Node]) -> None:
    """One finding for a heading and the items under it. An ID that the file defines is only mentioned."""
    defined = {node.id for node in nodes}
    defining_lines = {node.anchor.span.line for node in nodes if node.anchor.span}
    heading_lines = [heading.line for heading in markdown.headings]
    # By the number of headings above them.
    lost: defaultdict[int, list[tuple[str, Anchor]]] = defaultdict(list)
    for pattern, blocks in ((_NEAR_REQUIREMENT, markdown.headings), (_NEAR_CRITERION, markdown.items)):
        for block in blocks:
            near = None if block.line in defining_lines else re.match(pattern, block.text)
            if near and near[1] not in defined:
                anchor = file.span(block.line, block.column + near.start(1), len(near[1]))
                lost[bisect_right(heading_lines, block.line)].append((near[1], anchor))
    for (id, anchor), *others in lost.values():
        reason, help = _explain(id)
        related = tuple(Related(place, f"{other} is not defined either") for other, place in others)
        message = f"{id} is not defined: {reason}"
        finding = Finding(anchor, message, help, key=id, severity=Severity.WARNING, related=related)
        file.note(RuleName.INVALID_RECORD, finding)


def _explain(id: str) -> tuple[str, str]:
    if re.fullmatch(ids.CRITERION, id):
        return (
            "it does not start a list item under a Requirement's heading",
            "put it under a heading such as `## REQ-CART-001 — The total`",
        )
    if re.fullmatch(ids.REQUIREMENT, id):
        return "its heading does not start with it", "put the ID first in the heading"
    if id.upper().startswith("REQ"):
        return "it is not of the form of a Requirement's ID", "write one like REQ-CART-001"
    return "it is not of the form of a criterion's ID", "write one like AC-CART-001-01"
