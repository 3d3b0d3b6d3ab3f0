"""Skimming the plain stretches of a body against parsing every block of it."""

from random import Random

import pytest

from tests.parsing.test_markdown_rules import CONTENTS, MARGINS
from zaip_lint.model.limits import MAX_DEPTH
from zaip_lint.parsing import markdown_parser
from zaip_lint.parsing.markdown import Markdown
from zaip_lint.parsing.problems import ParseError

PLAIN = ["", "", "", "a", "- a", "  - a", "1. a", "  a", "- `a` b", "# a", "a `b` `c`", "\t- a"]
INLINE = [
    "`",
    "`a",
    "`a`",
    "``a``",
    "`a``",
    "\\`a`",
    "\\\\`a`",
    "`a\\`",
    "a <!--",
    "a -->",
    "`<!--`",
    "``` `",
]


class Unskimmed(Markdown):
    def _read_blocks(self, *, skim):
        return super()._read_blocks(skim=False)


def parts(markdown):
    blanked = markdown.visible.text, markdown.prose.text, markdown.comment_ranges
    return (
        *blanked,
        markdown.headings,
        markdown.tables,
        markdown.problems,
        markdown.items,
        markdown.paragraphs,
    )


def random_text(random):
    lines = []
    for _ in range(random.randint(1, 10)):
        margin = "".join(random.choices(MARGINS, k=random.randint(0, 2)))
        is_plain = random.random() < 0.6
        lines.append(random.choice(PLAIN) if is_plain else margin + random.choice(CONTENTS + INLINE))
    return random.choice(["\n", "\n", "\r\n", "\r"]).join(lines)


def test_skimming_changes_no_part(texts=3000):
    random, skimmed = Random(0), 0
    for _ in range(texts):
        text = random_text(random)
        markdown = Markdown(text, indented_code=False)
        assert parts(markdown) == parts(Unskimmed(text, indented_code=False)), text
        skimmed += any(block.kind == "plain" for block in markdown._blocks)
    assert skimmed > texts / 3


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("a\n\n- `b`\n  - c\n# d\n", ["plain", "heading_open"]),
        ("- a\n```\n- b\n```\n", ["plain", "fence"]),
        ("a\n\nb\n---\n", ["plain", "heading_open"]),
        ("a\n\nb|c\n-|-\n", ["plain", "table_open"]),
        ("`a\nb`\n", ["paragraph_open"]),
    ],
)
def test_a_stretch_ends_before_what_is_not_plain(text, kinds):
    assert [token.type for token in markdown_parser.block_tokens(text, False, skim=True)] == kinds


@pytest.mark.parametrize(
    "text", ["- " * (MAX_DEPTH + 1) + "a", "".join(f"{'  ' * n}- a\n" for n in range(MAX_DEPTH + 1))]
)
def test_lists_that_nest_too_deeply_are_still_refused(text):
    with pytest.raises(ParseError):
        Markdown(text, indented_code=False)


def test_plain_lines_that_make_no_stretch_are_searched_once(monkeypatch):
    starts, search = [], markdown_parser.plain_stretch
    monkeypatch.setattr(markdown_parser, "plain_stretch", lambda *at: starts.append(at[1]) or search(*at))
    Markdown(" a\n\n" * 50 + " `\n", indented_code=False)
    assert starts == [0, 200]
