"""Numbers whose `str` is the text as typed, since `0123456` and `12e4567` may be commits."""

from typing import Self

# Python can be set to refuse longer integers, whose conversion takes quadratic time.
_MAX_DIGITS = 500
_BASES = {"0x": 16, "0o": 8}


class _Spelled:
    text: str

    def typed_as(self, text: str) -> Self:
        self.text = text
        return self

    def __repr__(self) -> str:
        return self.text


class SpelledInt(_Spelled, int):
    """An integer that Python would write another way."""


class SpelledFloat(_Spelled, float):
    """A float that Python would write another way."""


def integer(text: str) -> int | float:
    """A decimal, `0x` or `0o` integer. One with hundreds of digits is approximated by a float."""
    base = _BASES.get(text[:2], 10)
    if len(text) > _MAX_DIGITS:
        return SpelledFloat(text if base == 10 else "inf").typed_as(text)
    value = int(text, base)
    return value if str(value) == text else SpelledInt(value).typed_as(text)


def real(text: str) -> float:
    value = float(text)
    return value if str(value) == text else SpelledFloat(value).typed_as(text)
