"""`spec.md`: requirements, success criteria, stories and open questions. `plan.md` only cites them."""

import re
from collections.abc import Iterator, Sequence

from zaip_lint.api import Anchor, File, Markdown, Node, Phase, Role
from zaip_lint.dialects.checklists.citations import THROUGH, Citation
from zaip_lint.dialects.checklists.documents import markdown_of
from zaip_lint.dialects.checklists.folders import folder_of
from zaip_lint.dialects.checklists.items import title_of
from zaip_lint.dialects.checklists.rule_names import WITHOUT_CRITERIA
from zaip_lint.dialects.speckit import ids
from zaip_lint.dialects.speckit.blocks import Block, read_blocks
from zaip_lint.dialects.speckit.definitions import Definition, Form, settled
from zaip_lint.dialects.speckit.records import DOCUMENT, KINDS, SCENARIO, STORY, Question, SpecKitFile

_DEFINITION = re.compile(
    rf"(?P<before>[\W_]{{0,12}}?)(?P<id>{ids.REQUIREMENT}(?:[-_](?!N?FR|SC)[A-Za-z0-9]{{1,20}}){{0,3}}){ids.ENDS}"
)
_MORE_IDS = re.compile(rf"[*_]*(?:{THROUGH}|\s*(?:[,/+&]|and)\s*)[*_]*(?:N?FR-|SC-|0\d)|/\d|['’]s")
_SENTENCE_GOES_ON = re.compile(r"[*_]*\s+[a-z]")
_CLAUSE = re.compile(r"\(\w{1,3}\)|\.[a-z]\b|['′α-ω]")
_CAPTION_ENDS = re.compile(r"[*_]*\s*[:：(\[–—-]")
_STORY = re.compile(
    rf"[\W_]*+(?:\d[\d.]*+ +)?(?P<name>{ids.STORY_WORD}[- #]?(?P<number>{ids.STORY_NUMBER}))(?! ?[&+,/] ?\d)"
)
_PRIORITY = re.compile(r"\s*\((?:Priority: ?)?P\d\)", re.IGNORECASE)
_GIVEN = re.compile(r"[\W_]*+(?:given|when)(?![a-z])|.*?(?:\*\*|: )given(?![a-z])", re.IGNORECASE | re.DOTALL)
_THEN = re.compile(r"(?<![a-z])then(?![a-z])", re.IGNORECASE)
_ACCEPTANCE = re.compile(r"[\W_]*+acceptance (?:scenarios?|criteria)", re.IGNORECASE)
_QUESTION = re.compile(r"\[NEEDS\s+CLARIFICATION[*\s]*+[:：–—-](?P<text>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]")
_NO_QUESTION = re.compile(r"(?:specific question|none(?: \w+)?|n/a)?[.…]*", re.IGNORECASE)
_STRUCK = re.compile(r"~~.*?~~", re.DOTALL)
_TEMPLATE_TITLE = re.compile(r"^# Feature Specification|^\*\*Feature Branch\*\*", re.MULTILINE)


def read(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    blocks = read_blocks(file, markdown)
    found = [definition for block in blocks if (definition := _requirement(file, markdown, block))]
    stories = list(_stories(file, markdown, blocks))
    defining = {definition.node.anchor.span.line for definition in found if definition.node.anchor.span}
    yield SpecKitFile(
        kind=DOCUMENT,
        anchor=file.anchor,
        scope=folder_of(file.path),
        cites=tuple(_mentions(file, markdown, blocks, defining)),
        defines=tuple(sorted({ids.prefix_of(d.node.id) for d in (*found, *stories) if d.is_usual})),
        questions=tuple(question for block in blocks for question in _questions(file, markdown, block)),
        from_template=bool(_TEMPLATE_TITLE.search(file.text)),
    )
    yield from settled([*stories, *found])


def read_plan(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    cites = tuple(_mentions(file, markdown, read_blocks(file, markdown), set()))
    yield SpecKitFile(kind=DOCUMENT, anchor=file.anchor, scope=folder_of(file.path), cites=cites)


def _mentions(file: File, markdown: Markdown, blocks: list[Block], defining: set[int]) -> Iterator[Citation]:
    for block in blocks:
        own = (
            _DEFINITION.match(markdown.prose.text, block.start, block.end) if block.line in defining else None
        )
        start = own.end() if own else block.start
        yield from ids.requirements_in(file.path, markdown.prose, start, block.end, not block.is_foreign)


def _requirement(file: File, markdown: Markdown, block: Block) -> Definition | None:
    text = markdown.prose.text
    found = None if block.is_row else _DEFINITION.match(text, block.start, block.end)
    if not found or _MORE_IDS.match(text, found.end(), block.end):
        return None
    is_bold, is_struck = found["before"].endswith(("**", "__", "**~~", "**[")), "~~" in found["before"]
    if not (is_bold or block.level or _CAPTION_ENDS.match(text, found.end(), block.end)):
        return None
    kind = KINDS[ids.prefix_of(found["id"])]
    node = Node(
        kind=kind,
        id=found["id"],
        anchor=Anchor(file.path, span=markdown.prose.span(*found.span("id"))),
        scope=folder_of(file.path),
        role=Role.REQUIREMENT if kind == KINDS["FR"] else None,
        title=title_of(markdown.visible.text[found.end() : block.end].replace("~~", "")),
        status="struck through" if is_struck else "",
        phase=Phase.RETIRED if is_struck else None,
    )
    is_usual = bool(block.item and is_bold)
    return Definition(node, is_usual, _form(text, block, found.end()) if is_usual else Form.LOOSE)


def _form(text: str, block: Block, id_end: int) -> Form:
    """Of a list item that opens with an ID in bold."""
    if _CLAUSE.match(text, id_end) or (block.parent and block.parent.level != 1 and block.parent.is_foreign):
        return Form.LOOSE
    is_ticked = block.item and block.item.mark is not None
    return Form.RARE if is_ticked or _SENTENCE_GOES_ON.match(text, id_end) else Form.USUAL


def _stories(file: File, markdown: Markdown, blocks: list[Block]) -> Iterator[Definition]:
    text = markdown.visible.text
    level = 0
    for index, block in enumerate(blocks):
        if block.level and (found := _STORY.match(text, block.start, block.end)):
            level = level or block.level
            end = next(
                (n for n in range(index + 1, len(blocks)) if 0 < blocks[n].level <= block.level), len(blocks)
            )
            written = file.text[block.end : blocks[end].start if end < len(blocks) else None]
            node = Node(
                kind=STORY,
                id=f"US{found['number']}",
                anchor=Anchor(file.path, span=markdown.visible.span(*found.span("name"))),
                scope=folder_of(file.path),
                role=Role.REQUIREMENT,
                title=title_of(_PRIORITY.sub("", text[found.end() : block.end], 1)),
                # Scenarios in a Gherkin fence or a table are not listed, but they are there.
                overrides={WITHOUT_CRITERIA: None} if "Given" in written and "Then" in written else None,
            )
            scenarios = tuple(_scenarios(file, markdown, node, blocks[index + 1 : end]))
            # `#### User Story 1: edge cases` goes on with a story.
            yield Definition(node, True, Form.USUAL if block.level == level else Form.LOOSE, scenarios)


def _scenarios(file: File, markdown: Markdown, story: Node, blocks: Sequence[Block]) -> Iterator[Node]:
    text, lines = markdown.visible.text, markdown.visible
    count, under_caption, last = 0, False, None
    for index, block in enumerate(blocks):
        if not block.item and not block.indent:
            under_caption = bool(_ACCEPTANCE.match(text, block.start, block.end))
        # Given, When and Then may each have a bullet, and then the first stands for all.
        reach = blocks[min(index + 3, len(blocks) - 1)].end
        is_step = _GIVEN.match(text, block.start, block.end) and _THEN.search(text, block.start, reach)
        is_listed = under_caption and block.item and (block.item.number or not count)
        goes_on = last and (last is block.parent or not _THEN.search(text, last.start, block.start))
        if (is_listed and not block.indent) or (is_step and not goes_on):
            count, last = count + 1, block
            line_end = lines.offset(block.line) + len(lines.line(block.line).rstrip())
            yield Node(
                kind=SCENARIO,
                id=f"{story.id}-AC{count}",
                anchor=Anchor(file.path, span=lines.span(block.start, max(block.start, line_end))),
                scope=story.scope,
                role=Role.CRITERION,
                title=title_of(text[block.start : block.end]),
                parent=story.id,
            )


def _questions(file: File, markdown: Markdown, block: Block) -> Iterator[Question]:
    text = markdown.prose.text
    if text.find("[NEEDS", block.start, block.end) < 0:
        return
    standing = _STRUCK.sub(lambda struck: " " * len(struck[0]), text[block.start : block.end])
    for found in _QUESTION.finditer(standing):
        start, end = (block.start + offset for offset in found.span("text"))
        question = title_of(markdown.visible.text[start:end])
        if not _NO_QUESTION.fullmatch(question):
            yield Question(
                question, Anchor(file.path, span=markdown.prose.span(block.start + found.start(), end + 1))
            )
