"""What a YAML 1.2 scalar means: the core schema, in which `no` and dates are text."""

import re

from zaip_lint.parsing.numbers import SpelledFloat, integer, real

Scalar = str | int | float | bool | None

# A plain scalar that starts with anything else is text.
TYPED_STARTS = frozenset(["", *"0123456789+-.~nNtTfF"])

_WORDS: dict[str, Scalar] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(
    r"(?P<integer>[-+]?[0-9]++|0o[0-7]++|0x[0-9a-fA-F]++)"
    r"|(?P<real>[-+]?(?:\.[0-9]++|[0-9]++(?:\.[0-9]*+)?)(?:[eE][-+]?[0-9]++)?)"
    r"|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)"
)
_TYPED_TAGS = frozenset(f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float"))


def plain(text: str) -> Scalar:
    if text in _WORDS:
        return _WORDS[text]
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    if number.lastgroup == "integer":
        return integer(text)
    if number.lastgroup == "real":
        return real(text)
    return SpelledFloat(text.replace(".", "")).typed_as(text)


def tagged(text: str, tag: str) -> Scalar:
    """No tag constructs anything: under all but the four core types, a scalar is text."""
    return plain(text) if tag in _TYPED_TAGS else text
