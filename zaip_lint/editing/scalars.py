"""Text as a YAML or JSON value that means that text and nothing else."""

import json
import re

# Starts with a letter or a folder's dot, so it is no number or date, and holds none of YAML's marks.
_PLAIN = re.compile(r"(?:[^\W\d]|\.\w+/)(?:[\w ./()+=@;'-]*[\w./)])?")
# YAML 1.1 readers, which other tools use, take more words for values than ours does.
_RESERVED = frozenset(("null", "true", "false", "yes", "no", "on", "off", "y", "n"))
_UNPRINTABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def quoted(text: str) -> str:
    """A JSON string, which is also a YAML one."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def scalar(text: str, quote: str = "") -> str:
    """For YAML, in or out of brackets: in the given quotes or none, as far as the text allows."""
    if quote == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    plain = not quote and _PLAIN.fullmatch(text) and text.lower() not in _RESERVED
    return text if plain else quoted(text)
