"""Edits to text, and the bytes that they lead to."""

from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from zaip_lint.model.anchor import Span
from zaip_lint.model.errors import LintError
from zaip_lint.model.fix import Move
from zaip_lint.model.lines import LINE_END, LineTable
from zaip_lint.sources.source import Source, UnreadableError

# Whole files by path; None deletes one.
Contents = dict[str, bytes | None]


class TextEdit(Struct, frozen=True, order=True):
    """Put `text`, whose lines end in LF, in place of a span."""

    path: str
    span: Span
    text: str


class Changes(Struct, frozen=True):
    """Edits name files as they are before the moves. `notes` say what the user would not expect."""

    edits: tuple[TextEdit, ...] = ()
    moves: tuple[Move, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def paths(self) -> set[str]:
        """Every file that is edited, moved or moved to."""
        moved = (path for move in self.moves for path in (move.path, move.destination))
        return {*(edit.path for edit in self.edits), *moved}


def text_of(data: bytes) -> str:
    """The text that spans count in. Bytes that are not UTF-8 survive an edit."""
    return data.decode("utf-8-sig", "surrogateescape")


def line_end_at(text: str, offset: int) -> str:
    """How the line at an offset ends; for a last line without an end, how the first one does."""
    found = LINE_END.search(text, offset) or LINE_END.search(text)
    return found[0] if found else "\n"


def apply_edits(data: bytes, edits: Iterable[TextEdit]) -> bytes:
    """Every other byte stays as it is. Insertions at one place keep their order."""
    text = text_of(data)
    lines = LineTable(text)
    parts: list[str] = []
    reached = 0
    for edit in sorted(edits, key=lambda edit: edit.span):
        start = lines.offset(edit.span.line, edit.span.column)
        if start < reached:
            raise LintError(f"two edits overlap at {edit.path}:{edit.span.line}")
        parts += text[reached:start], LINE_END.sub(line_end_at(text, start), edit.text)
        reached = lines.offset(edit.span.end_line, edit.span.end_column)
    edited = "".join([*parts, text[reached:]]).encode("utf-8", "surrogateescape")
    return BOM_UTF8 + edited if data.startswith(BOM_UTF8) else edited


def new_contents(changes: Changes, source: Source) -> Contents:
    """What each changed file holds afterwards; None for one that has moved away."""
    by_path: defaultdict[str, list[TextEdit]] = defaultdict(list)
    for edit in changes.edits:
        by_path[edit.path].append(edit)
    edited = {path: apply_edits(whole_file(source, path), edits) for path, edits in by_path.items()}
    arrived = {
        move.destination: edited[move.path] if move.path in edited else whole_file(source, move.path)
        for move in changes.moves
    }
    return {**edited, **dict.fromkeys(move.path for move in changes.moves), **arrived}


def whole_file(source: Source, path: str) -> bytes:
    """Unlike `read`, this takes an attachment of any size."""
    try:
        with source.open(path) as stream:
            return stream.read()
    except UnreadableError as error:
        raise LintError(f"cannot change {path}, which {error}") from None
