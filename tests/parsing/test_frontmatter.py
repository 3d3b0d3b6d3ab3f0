import pytest

from tests.parsing.support import conflict, refusal, start
from zaip_lint.model.anchor import Span
from zaip_lint.parsing.frontmatter import find_frontmatter
from zaip_lint.parsing.yaml import parse_yaml


@pytest.mark.parametrize(
    ("text", "yaml", "body"),
    [
        ("---\na: 1\n---\nbody", "a: 1\n", "body"),
        ("---\na: 1\n---", "a: 1\n", ""),
        ("---\n---\n", "", ""),
        ("\n \r\n---  \r\na: 1\r\n---\t\r\nbody", "a: 1\r\n", "body"),
        ("---\na: |\n  ---\n---\nx\n---\ny", "a: |\n  ---\n", "x\n---\ny"),
        ("---\na: b\u2028---\n---\n", "a: b\u2028---\n", ""),
    ],
)
def test_where_it_ends(text, yaml, body):
    found = find_frontmatter(text)
    assert (text[found.start : found.end], text[found.body :]) == (yaml, body)


@pytest.mark.parametrize("text", ["", "body\n---\na: 1\n---\n", "----\na\n----\n", "--- a\n---\n"])
def test_absent(text):
    assert find_frontmatter(text) is None


def test_unclosed():
    problem = refusal(find_frontmatter, "\n---\na: 1\n----\n")
    assert (problem.rule, problem.span) == ("syntax/invalid", Span(2, 1, 2, 4))


def test_lines_are_those_of_the_file():
    text = "---\na: 1\nb: 2\nc: 3\n---\n" + conflict("x", "y")
    found = find_frontmatter(text)
    assert start(parse_yaml(text, found.start, found.end).span(("c",))) == (4, 4)
