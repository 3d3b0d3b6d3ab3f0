"""Helpers for the parsers' tests."""

import pytest

from zaip_lint.model.lines import LineTable
from zaip_lint.parsing.problems import ParseError


def under(text, span):
    """The text that a span covers."""
    lines = LineTable(text)
    return text[lines.offset(span.line, span.column) : lines.offset(span.end_line, span.end_column)]


def start(span):
    return span.line, span.column


def refusal(parse, *arguments):
    with pytest.raises(ParseError) as caught:
        parse(*arguments)
    return caught.value.problem


def conflict(ours, theirs):
    return f"{'<' * 7} HEAD\n{ours}\n{'=' * 7}\n{theirs}\n{'>' * 7} topic\n"
