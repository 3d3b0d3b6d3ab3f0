"""`spec.md`: requirements, success criteria, stories and open questions. `plan.md` only cites them."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from zaip_lint.api import Anchor, File, Markdown, Node, Phase, Role, RuleName
from zaip_lint.dialects.checklists.citations import THROUGH, Citation
from zaip_lint.dialects.checklists.folders import folder_of, markdown_of
from zaip_lint.dialects.checklists.items import title_of
from zaip_lint.dialects.speckit import ids
from zaip_lint.dialects.speckit.blocks import Block, mentions_of, read_blocks
from zaip_lint.dialects.speckit.definitions import Definition, Form, settled
from zaip_lint.dialects.speckit.records import KINDS, STORY, Excerpt
from zaip_lint.dialects.speckit.scenarios import scenarios_of
from zaip_lint.dialects.speckit.templates import document_of

_DEFINITION = re.compile(
    rf"(?P<before>[\W_]{{0,12}}?)(?P<id>{ids.REQUIREMENT}(?:[-_](?!N?FR|SC)[A-Za-z0-9]{{1,20}}){{0,3}}){ids.ENDS}"
)
_MORE_IDS = re.compile(rf"[*_]*(?:{THROUGH}|\s*(?:[,/+&]|and)\s*)[*_]*(?:N?FR-|SC-|0\d)|/\d|['’]s")
_SENTENCE_GOES_ON = re.compile(r"[*_]*\s+[a-z]")
_CLAUSE = re.compile(r"\(\w{1,3}\)|\.[a-z]\b|['′α-ω]")
_CAPTION_ENDS = re.compile(r"[*_]*\s*[:：(\[|–—-]")
_STORY = re.compile(
    rf"[\W_]*+(?:\d[\d.]*+ +)?(?P<name>{ids.STORY_WORD}[- #]?(?P<number>{ids.STORY_NUMBER}))(?! ?[&+,/] ?\d)"
)
_PRIORITY = re.compile(r"\s*\((?:Priority: ?)?P\d\)", re.IGNORECASE)
# The mark stands apart from the title: `(deferred)`, but not `Deferred payments`.
_SET_ASIDE = re.compile(
    r"(?:[(\[（【,]|[-–—:] )[*\s]*+(?:deferred|postponed|removed|dropped|cancell?ed|withdrawn"
    r"|superseded|descoped|out of scope|future)(?= *(?:[)\]*,:;(—–]|- |to |by |$))"
    r"|范围外|範[圍囲]外|범위 외|스펙(?: 구현)? 제외",
    re.IGNORECASE,
)
_QUESTION = re.compile(r"\[NEEDS\s+CLARIFICATION[*\s]*+[:：–—-](?P<text>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]")
_NO_QUESTION = re.compile(r"(?:specific question|none(?: \w+)?|n/a)?[.…]*", re.IGNORECASE)
_STRUCK = re.compile(r"~~.*?~~", re.DOTALL)


def read(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    document = document_of(file, markdown)
    if document.is_untouched:
        yield document
        return
    blocks = read_blocks(file, markdown)
    found = [one for block in blocks if not block.is_row and (one := _requirement(file, markdown, block))]
    # Beside other definitions, a table only maps IDs to something else.
    outside_tables = {ids.prefix_of(one.node.id) for one in found}
    rows = [one for block in blocks if block.is_row and (one := _requirement(file, markdown, block))]
    found += (row for row in rows if ids.prefix_of(row.node.id) not in outside_tables)
    stories = list(_stories(file, markdown, blocks))
    defining = {definition.node.anchor.span.line for definition in found if definition.node.anchor.span}
    yield replace(
        document,
        cites=tuple(_mentions(markdown, blocks, defining)),
        defines=tuple(sorted({ids.prefix_of(d.node.id) for d in (*found, *stories) if d.is_usual})),
        questions=tuple(question for block in blocks for question in _questions(file, markdown, block)),
    )
    yield from settled([*stories, *found])


def read_plan(file: File) -> Iterator[Node]:
    markdown = markdown_of(file)
    cites = tuple(_mentions(markdown, read_blocks(file, markdown), set()))
    yield replace(document_of(file, markdown), cites=cites)


def _mentions(markdown: Markdown, blocks: list[Block], defining: set[int]) -> Iterator[Citation]:
    for block in blocks:
        own = block.line in defining and _DEFINITION.match(markdown.prose.text, block.start, block.end)
        start = own.end() if own else block.start
        yield from mentions_of(block, start)


def _requirement(file: File, markdown: Markdown, block: Block) -> Definition | None:
    text = markdown.prose.text
    found = _DEFINITION.match(text, block.start, block.end)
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
        role=Role.REQUIREMENT,
        title=title_of(markdown.visible.text[found.end() : block.end].replace("~~", "")).strip("| "),
        status="struck through" if is_struck else "",
        phase=Phase.RETIRED if is_struck else None,
        overrides={RuleName.WITHOUT_CRITERIA: None},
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
            is_struck = "~~" in text[block.start : found.start("name")]
            is_set_aside = is_struck or _SET_ASIDE.search(text, found.end(), block.end)
            has_steps = "Given" in written and "Then" in written
            node = Node(
                kind=STORY,
                id=f"US{found['number']}",
                anchor=Anchor(file.path, span=markdown.visible.span(*found.span("name"))),
                scope=folder_of(file.path),
                role=Role.REQUIREMENT,
                title=title_of(_PRIORITY.sub("", text[found.end() : block.end], 1)),
                # Scenarios in a Gherkin fence or a table are not listed, but they are there.
                overrides={RuleName.WITHOUT_CRITERIA: None} if has_steps else None,
                status="set aside" if is_set_aside else "",
                phase=Phase.RETIRED if is_set_aside else None,
            )
            scenarios = tuple(scenarios_of(file, markdown, node, blocks[index + 1 : end]))
            # `#### User Story 1: edge cases` goes on with a story.
            yield Definition(node, True, Form.USUAL if block.level == level else Form.LOOSE, scenarios)


def _questions(file: File, markdown: Markdown, block: Block) -> Iterator[Excerpt]:
    text = markdown.prose.text
    if text.find("[NEEDS", block.start, block.end) < 0:
        return
    standing = _STRUCK.sub(lambda struck: " " * len(struck[0]), text[block.start : block.end])
    for found in _QUESTION.finditer(standing):
        start, end = (block.start + offset for offset in found.span("text"))
        question = title_of(markdown.visible.text[start:end])
        if not _NO_QUESTION.fullmatch(question):
            yield Excerpt(
                question, Anchor(file.path, span=markdown.prose.span(block.start + found.start(), end + 1))
            )
