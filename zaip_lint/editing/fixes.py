"""From a finding's fix, which speaks of anchors, to edits of the text."""

from collections import defaultdict
from posixpath import splitext

from zaip_lint.editing.edits import Changes, TextEdit
from zaip_lint.editing.fields import append_items, replace_value
from zaip_lint.editing.page import Page
from zaip_lint.model.anchor import Anchor, Span
from zaip_lint.model.fix import Append, Fix, Move, Replace
from zaip_lint.model.result import Diagnostic
from zaip_lint.parsing.frontmatter import find_frontmatter
from zaip_lint.parsing.problems import ParseError
from zaip_lint.plugin.suppression import MARK, find_suppressions
from zaip_lint.sources.source import Source

_COMMENT_MARKS = {
    extension: mark
    for mark, extensions in {
        "#": "yaml yml toml py pyi rb sh bash pl r ex exs tf feature",
        "//": "js jsx mjs cjs ts tsx go rs java kt scala swift c h cc cpp hpp cs dart php zig",
        "--": "sql lua hs",
    }.items()
    for extension in extensions.split()
}


def resolve_fix(fix: Fix, source: Source) -> Changes | None:
    """None unless the whole fix can be made safely."""
    appended: defaultdict[Anchor, list[str]] = defaultdict(list)
    parts: list[list[TextEdit] | None] = []
    moves = []
    for edit in fix.edits:
        match edit:
            case Replace(anchor, text):
                parts.append(_replace(source, anchor, text))
            case Append(anchor, item):
                appended[anchor].append(item)
            case Move():
                moves.append(edit)
    for anchor, items in appended.items():
        page = Page.read(source, anchor.path)
        parts.append(append_items(page, anchor.keys, list(dict.fromkeys(items))) if page else None)
    if None in parts or not all(_may_move(source, move) for move in moves):
        return None
    return Changes(tuple(edit for part in parts for edit in part or ()), tuple(moves))


def _replace(source: Source, anchor: Anchor, text: str) -> list[TextEdit] | None:
    if anchor.span:
        return [TextEdit(anchor.path, anchor.span, text)] if anchor.path in source.paths else None
    page = Page.read(source, anchor.path)
    return replace_value(page, anchor.keys, text, anchor.on_key) if page else None


def _may_move(source: Source, move: Move) -> bool:
    """Never a symbolic link, and never over a different file."""
    page = Page.read(source, move.path)
    if page is None or any(source.real_path(path) != path for path in (move.path, move.destination)):
        return False
    there = Page.read(source, move.destination)
    return move.destination not in source.paths or (there is not None and there.data == page.data)


def suppression_edit(diagnostic: Diagnostic, source: Source, reason: str) -> Changes | None:
    """A comment that hides a finding, if its rule allows that. None where no comment can stand."""
    page = Page.read(source, diagnostic.location.path)
    reason = " ".join(reason.replace("-->", "->").split())
    if page is None or not reason:
        return None
    edit = _comment(page, diagnostic.location.span, f"[{diagnostic.rule}] {reason}")
    if edit is None:
        return None
    # In a block scalar or a code fence, it would be content rather than a comment.
    after = page.edited([edit])
    gained = _count_suppressions(after) - _count_suppressions(page)
    return Changes((edit,)) if gained == 1 and after.value == page.value else None


def _comment(page: Page, span: Span, what: str) -> TextEdit | None:
    line = span.line
    mark = _COMMENT_MARKS.get(splitext(page.path)[1][1:].lower())
    start = page.lines.offset(line)
    if page.format == "markdown":
        try:
            frontmatter = find_frontmatter(page.text)
        except ParseError:
            return None
        if frontmatter is None or start >= frontmatter.body:
            # On a line of its own, it would split a list or a table.
            end = start + len(page.lines.line(line).rstrip())
            return page.edit(end, end, f" <!-- {MARK} ignore{what} -->")
        if start < frontmatter.start:
            return page.edit(frontmatter.start, frontmatter.start, f"# {MARK} ignore-file{what}\n")
        mark = "#"
    if mark is None:
        return None
    text = page.lines.line(line)
    indent = text[: len(text) - len(text.lstrip())]
    # A finding about a whole file stands on its first line, whatever comes to stand there.
    scope = "-file" if span == page.lines.line_span(1) and page.format == "yaml" else ""
    return page.edit(start, start, f"{indent}{mark} {MARK} ignore{scope}{what}\n")


def _count_suppressions(page: Page) -> int:
    return len(find_suppressions(page.path, page.text, "", ""))
