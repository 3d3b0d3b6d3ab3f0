import pytest

from tests.parsing.support import conflict
from zaip_lint.model.anchor import Span
from zaip_lint.parsing.comments import Comment, comments


def test_span_and_company():
    assert list(comments("a.yaml", "é: 1  # one \r\n  #two\r\n")) == [
        Comment("one", Span(1, 7, 1, 12), False),
        Comment("two", Span(2, 3, 2, 7), True),
    ]
    assert list(comments("a.md", "<!-- a\nb -->\n<!--c--> d")) == [
        Comment("a\nb", Span(1, 1, 2, 6), True),
        Comment("c", Span(3, 1, 3, 9), False),
    ]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.YML", "a: 'x # no'\nb: \"x\n  # no\"\nc: x#no\nd: it's # yes"),
        ("a.yaml", "a: &x | # yes\n  # no\n  x # no\nb: 1"),
        ("a.yaml", "a: >\n  # no\n# yes\nb: 1"),
        ("a.yaml", "a: [b:c]\nd: |\n  # no\ne: 1 # yes"),
        ("a.yaml", "a: |\n  # no\nb: c: d\ne: ' # no' # yes"),
        ("a.yaml", "a: \x01 # yes"),
        ("a.yaml", "[" * 1000 + " # yes"),
        ("a.md", "---\na: '<!-- no -->' # yes\n---\n# no"),
        ("a.MD", "```\n<!-- no -->\n```\n`<!-- no -->` <!-- yes -->"),
        ("a.txt", conflict("<!-- yes -->", "b")),
        ("a.markdown", "> " * 200 + "<!-- yes -->"),
        ("a.md", "---\na: 1 # yes\n"),
        ("a.py", 'x = "a # no"  # yes'),
        ("a.ts", "get('http://no', i--) // yes"),
        ("a.c", "#include <a> /* yes */ x;"),
        ("a.sql", "select 1 -- yes"),
        ("a.html", "<p>it's <!-- yes --></p>"),
        ("Makefile", "\trun --no # yes"),
    ],
)
def test_only_real_comments(path, text):
    assert [comment.text for comment in comments(path, text)] == ["yes"]


@pytest.mark.parametrize("path", ["a.json", "a.JSONL"])
def test_json_has_none(path):
    assert not list(comments(path, "{} // no"))
