"""Keeps users' text as text, whatever it is written into.

Any output may land in a CI log, where the runner obeys `::` at the start of a line and `##[` anywhere.
"""

import json
import re

# Controls, line separators, direction marks, invisible spaces, and the surrogates that stand for
# undecodable bytes in a file name. Joiners stay: emoji and several scripts need them.
_HIDDEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_LOG_COMMAND = re.compile(r"(##(?:vso)?)\[")
_LEADING_COLONS = re.compile(r"^(\s*:):")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$@]|:(?=[:/])|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7e]+")


def visible(text: str) -> str:
    """One line, with whatever is invisible or acts on a display spelled out, as in `\\x1b`."""
    return text if text.isprintable() else _HIDDEN.sub(lambda found: ascii(found[0])[1:-1], text)


def within_line(text: str) -> str:
    """For a terminal or a log, where text of our own stands before it on the line."""
    text = visible(text)
    return _LOG_COMMAND.sub(r"\1\\[", text) if "##" in text else text


def for_terminal(text: str) -> str:
    """For a terminal or a log, anywhere on a line."""
    text = within_line(text)
    return _LEADING_COLONS.sub(r"\1\\:", text) if "::" in text else text


def for_markdown(text: str) -> str:
    """For a paragraph, list item or table cell; not for a code span, which would show the backslashes."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", visible(text).strip()))


def for_csv(text: str) -> str:
    """For a cell that a spreadsheet must not take for a formula. Quoting is left to the `csv` module."""
    text = for_terminal(text)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_json(value: object) -> str:
    """An indented JSON document in plain ASCII, with a final newline."""
    # `json.dumps` gives up its C encoder when asked to indent, so msgspec does that.
    import msgspec

    text = json.dumps(value, ensure_ascii=False)
    if not text.isascii():
        # Strict parsers refuse a lone surrogate even as an escape.
        text = _SURROGATE.sub(lambda found: "\\" + visible(found[0]), text)
    text = msgspec.json.format(text, indent=2)
    if not text.isascii() or "\x7f" in text:
        text = _BEYOND_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], text)
    return _LOG_COMMAND.sub(r"\1\\u005b", text) + "\n"
