"""Says in plain words why YAML did not parse."""

import re
from collections.abc import Sequence

from ruamel.yaml.error import MarkedYAMLError

from zaip_lint.parsing.problems import ParseError
from zaip_lint.parsing.yaml_events import YamlSource

_FORBIDDEN = re.compile(r"[^\t\n\r -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_NO_BREAK_SPACE = re.compile(r"(?<![^\r\n])(?:[ -]*+[\w-]++:)?\xa0")
_QUOTE = "put the whole value in quotes"
_ALIGN = "line it up with the keys or items that it belongs with"
_ESCAPE = "write `\\\\` for a backslash, or use single quotes"

# A pattern for either parser's words, whether the fault is where the construct began, the message, the help.
_EXPLANATIONS = (
    ("escape|hexdecimal", False, "this is not a valid escape in double quotes", _ESCAPE),
    ("quoted scalar", True, "this quote is never closed", "add the closing quote"),
    ("simple key", True, "this line has no `: ` after its key", "write `key: value`, or indent wrapped text"),
    ("flow sequence", True, "this `[` is not closed, or a comma is missing", f"mend the list, or {_QUOTE}"),
    ("flow mapping", True, "this `{` is not closed, or a comma is missing", f"mend the mapping, or {_QUOTE}"),
    ("flow node", False, "a value or a closing bracket is missing here", ""),
    ("alias|anchor", True, "`*` and `&` start an alias or an anchor, which needs a name", _QUOTE),
    (
        "scanning a block scalar",
        True,
        "a value that starts with `|` or `>` must begin on the next line",
        _QUOTE,
    ),
    (
        "sequence entries",
        False,
        "a list cannot start on the line of its key",
        f"start a new line, or {_QUOTE}",
    ),
)


def explain(source: YamlSource, errors: Sequence[Exception]) -> ParseError:
    if forbidden := _FORBIDDEN.search(source.yaml):
        message = f"YAML does not allow the character U+{ord(forbidden[0]):04X}"
        return source.invalid(message, forbidden.start(), help="remove it, or escape it in double quotes")
    marked = [error for error in errors if isinstance(error, MarkedYAMLError) and error.problem_mark]
    if not marked:
        return source.invalid(f"this is not valid YAML: {errors[-1]}", 0)
    # Each parser trips over some valid YAML, so the one that got further has met the real fault.
    error = max(reversed(marked), key=lambda error: error.problem_mark.index)
    message, index, help = _pasted(source.yaml, error.problem_mark.index) or _interpret(source.yaml, error)
    return source.invalid(message, index, help=help)


def _pasted(yaml: str, index: int) -> tuple[str, int, str] | None:
    """Faults that come of copying from a chat or a web page, which the parsers' words do not name."""
    if yaml.startswith("```", index) and not yaml[:index].strip():
        return "the YAML is wrapped in a Markdown code fence", index, "remove the fence"
    if space := _NO_BREAK_SPACE.search(yaml, 0, index + 1):
        return "YAML does not take a no-break space for a space", space.end() - 1, "type an ordinary space"
    return None


def _interpret(yaml: str, error: MarkedYAMLError) -> tuple[str, int, str]:
    index = error.problem_mark.index
    words = f"{error.context} {error.problem}"
    before = yaml[max(yaml.rfind("\n", 0, index), yaml.rfind("\r", 0, index)) + 1 : index]
    character = yaml[index : index + 1]
    if character == "\t" and not before.strip():
        return "this line is indented with a tab, which YAML does not allow", index, "indent with spaces"
    if "mapping values" in words:
        if re.search(r":\s", before):
            return "a value without quotes cannot contain `: ` or end in `:`", index, _QUOTE
        return "this key continues the value above it", index, f"{_ALIGN}; if it is text, {_QUOTE}"
    if "cannot start any token" in words:
        name = {"\t": "a tab", "`": "a backtick"}.get(character, f"`{character}`")
        return f"a value without quotes cannot start with {name}", index, _QUOTE
    for pattern, at_start, message, help in _EXPLANATIONS:
        if re.search(pattern, words):
            return message, error.context_mark.index if at_start and error.context_mark else index, help
    if re.search("block (mapping|collection)|document start", words):
        if before.strip():
            return "unexpected text follows a complete value", index, _QUOTE
        return "this line does not fit the indentation above it", index, _ALIGN
    return f"this is not valid YAML: {str(error.problem).partition(', but found')[0]}", index, ""
