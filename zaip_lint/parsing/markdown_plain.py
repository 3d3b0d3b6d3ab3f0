"""Finds the stretches of a Markdown body that can hold nothing but paragraphs and lists.

Most readers look only for headings, code, comments and tables, so markdown-it need not go through these.
"""

import re

_MARKER = r"(?:[-*+]|[0-9]{1,9}[.)])(?=[ \t\n])"
# What opens another kind of block, underlines a heading or heads a table.
_SPECIAL = rf"[#>]|~~~|{_MARKER}|[-=:|][-=:| \t]*+\n"
# With no comment, and no backtick but those of code spans that are closed on their line.
_TEXT = r"[^`<\\\n]*+(?:(?:`[^`\n]++`(?!`)|<(?!!--)|\\(?!`))[^`<\\\n]*+)*+"
# One marker a line and a short margin keep lists well within the limit on nesting.
_LEAD = rf"[ \t]{{0,16}}+(?![ \t])(?:{_MARKER}[ \t]++(?!\n))?+"
_PLAIN_LINES = re.compile(rf"(?:{_LEAD}(?!{_SPECIAL}){_TEXT}\n)*+")
# The line end before what closes every paragraph and list above it.
_BEFORE_FRESH_START = re.compile(
    rf"\n(?=#{{1,6}}[ \t\n]|```+[^`\n]*+\n|~~~|<!--|>|\Z)|\n[ \t]*+\n(?![ \t\n]|{_MARKER})"
)


def plain_stretch(source: str, start: int) -> tuple[int, int]:
    """For a line on which a block opens at the top level: where the stretch ends, and the plain lines do.

    The stretch may be empty. The plain lines after it belong with one that is not plain.
    """
    plain = _PLAIN_LINES.match(source, start)
    plain_end = plain.end() if plain else start
    line_end = source.rfind("\n", start, plain_end)
    while line_end >= 0:
        if fresh := _BEFORE_FRESH_START.match(source, line_end):
            return fresh.end(), plain_end
        line_end = source.rfind("\n", start, line_end)
    return start, plain_end
