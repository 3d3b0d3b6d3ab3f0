"""Reads what is kept under `.sdd/`: learnings, other indexes, context packs and the section list."""

import re
from collections import deque
from typing import Any

from zaip_lint.api import Anchor, File, Finding, Node, ParseError, listed
from zaip_lint.dialects.sdd import hashes, layout
from zaip_lint.dialects.sdd.layout import Holds
from zaip_lint.dialects.sdd.records import LEARNING_SCHEMA, SECTIONS_SCHEMA, Learnings, SectionList


def read_index(file: File) -> list[Node]:
    match layout.holds(file.path):
        case Holds.LEARNINGS:
            return [_learnings(file, needs_source=True)]
        case Holds.OLDER_LEARNINGS:
            return [_learnings(file, needs_source=False)]
        case Holds.SECTION_LIST:
            return [_section_list(file)]
        case Holds.OTHER_INDEX:
            deque(file.jsonl(), maxlen=0)
        case _:
            file.scan()
    return []


def _learnings(file: File, *, needs_source: bool) -> Learnings:
    root = layout.root_of_index(file.path)
    sources: dict[str, dict[str, Anchor]] = {}
    unrecognised = []
    for line, learning in file.jsonl():
        if not isinstance(learning, dict):
            file.validate(learning, LEARNING_SCHEMA, at=(line,))
            continue
        place = file.anchor.at(line)
        if needs_source:
            _require_source(file, place, learning)
        if hashes.is_unrecognised(learning.get("source_hash")):
            unrecognised.append(place.at("source_hash"))
        sha256, source = hashes.recognised(learning.get("source_hash")), _source(root, learning)
        if sha256 and source:
            sources.setdefault(source, {}).setdefault(sha256, place.at("source_artifact"))
    hashes.note_unrecognised(file, unrecognised)
    return Learnings(kind="learnings index", anchor=file.anchor, scope=file.path, sources=sources)


def _written_source(learning: dict[str, Any]) -> str:
    source = learning.get("source_artifact")
    return source.strip() if isinstance(source, str) else ""


def _source(root: str, learning: dict[str, Any]) -> str | None:
    """The file that a learning comes from; None unless it lies within the root."""
    written = _written_source(learning)
    inner = layout.resolved("", written)
    if not written or layout.is_link(written) or re.match(r"/|\.\.(?:/|$)|[A-Za-z]:|~/", inner):
        return None
    return root + inner


def _require_source(file: File, place: Anchor, learning: dict[str, Any]) -> None:
    sha256 = learning.get("source_hash")
    given = {
        "`source_artifact`": bool(_written_source(learning)),
        "`source_hash`": hashes.recognised(sha256) is not None or hashes.is_unrecognised(sha256),
        "`derived: true`": learning.get("derived") is True,
    }
    if lacking := [name for name, there in given.items() if not there]:
        finding = Finding(
            place,
            f"this learning lacks {listed(lacking)}",
            "rebuild the index: a learning must be derived from a stage file, and say which",
            key=_written_source(learning),
        )
        file.note("sdd/unsourced-learning", finding)


def _section_list(file: File) -> SectionList:
    try:
        content = file.json().value
    except ParseError:
        file.unchecked("sdd/missing-section", f"{file.path} could not be read")
        raise
    invalid = {keys[:1] for keys in file.validate(content, SECTIONS_SCHEMA)}
    if invalid:
        file.unchecked("sdd/missing-section", f"part of {file.path} is invalid")
    required = {
        stage: tuple(entry.get("required_sections", ()))
        for stage, entry in (content.items() if isinstance(content, dict) else ())
        if isinstance(entry, dict) and (stage,) not in invalid
    }
    root = layout.root_of_index(file.path)
    return SectionList(kind="section list", anchor=file.anchor, scope=file.path, root=root, required=required)
