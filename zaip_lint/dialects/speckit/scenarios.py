"""The acceptance scenarios under a story."""

import re
from collections.abc import Iterator, Sequence

from zaip_lint.api import Anchor, File, Markdown, Node, Role, RuleName
from zaip_lint.dialects.checklists.items import title_of
from zaip_lint.dialects.speckit.blocks import Block
from zaip_lint.dialects.speckit.records import SCENARIO

_GIVEN = re.compile(
    r"[\W_]*+(?:(?:given|when|dad[oa]s?|дано)(?![a-z])|假[設设如定]|[給给]定|前提|[當当])"
    r"|.*?(?:\*\*|: )given(?![a-z])",
    re.IGNORECASE | re.DOTALL,
)
_THEN = re.compile(
    r"(?<![a-z])(?:then|então|entonces|тогда)(?![a-z])|[*，,] ?(?:[則则]|那[麼么])", re.IGNORECASE
)
_CAPTION = re.compile(
    r"[\W_]*+(?:acceptance (?:scenarios?|criteria)|[驗验]收(?:情境|情景|[場场]景|標準|标准|[條条]件)"
    r"|受け?入れ?(?:シナリオ|基準|条件)|(?:인수|수용|수락) ?(?:시나리오|기준|조건)"
    r"|(?:cen[aá]rios|escenarios|crit[eé]rios) de ace|(?:scénarios|critères) d['’]acceptation"
    r"|(?:akzeptanz|abnahme)(?:szenarien|kriterien)|(?:сценарии|критерии) при[её]мки)",
    re.IGNORECASE,
)


def scenarios_of(file: File, markdown: Markdown, story: Node, blocks: Sequence[Block]) -> Iterator[Node]:
    text, lines = markdown.visible.text, markdown.visible
    count, under_caption, last = 0, False, None
    for index, block in enumerate(blocks):
        if not block.item and not block.indent:
            under_caption = bool(_CAPTION.match(text, block.start, block.end))
        # Given, When and Then may each have a bullet, and then the first stands for all.
        reach = blocks[min(index + 3, len(blocks) - 1)].end
        is_step = _GIVEN.match(text, block.start, block.end) and _THEN.search(text, block.start, reach)
        is_listed = under_caption and block.item and (block.item.number or not count)
        goes_on = last and (last is block.parent or not _THEN.search(text, last.start, block.start))
        if (is_listed and not block.indent) or (is_step and not goes_on):
            if not count and block.item and block.item.number:
                # A list that goes on from the story before is cited by the numbers that it shows.
                count = max(int(block.item.number) - 1, 0)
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
                phase=story.phase,
                overrides={RuleName.WITHOUT_CRITERIA: None},
            )
