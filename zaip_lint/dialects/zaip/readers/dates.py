"""A record's date, in the spellings that people and programs use."""

import re
from datetime import UTC, date, datetime

from zaip_lint.api import Finding, RuleName, Severity
from zaip_lint.dialects.zaip.readers.fields import Fields, as_text

_FIELDS = ("started_at", "created_at")
_LONGEST = 100
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# `re` compiles these on first use: most projects spell their dates one way.
_YEAR_FIRST = r"(\d{4})[-/.年년 ] ?(\d\d?)[-/.月월 ] ?(\d\d?)(?!\d)"
_COMPACT = r"(\d{4})(\d\d)(\d\d)(?:\d{4}|\d{6})?(?!\d)"
_YEAR_LAST = r"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?!\d)"
# A year, a month, an ISO week, or the seconds or finer units since 1970.
_NO_DAY = r"\d{4}(?:[-/.](?:0?[1-9]|1[0-2])|-?W[0-5]\d(?:-?[1-7])?)?|\d{9,19}(?:\.\d+)?"
_TIME = r"(\d\d?):(\d\d)(?::(\d\d))?"
_YEAR = r"(?<![\d+])(?:19|2\d)\d\d(?!\d)"
_DAY = r"(?<![\d+])\d\d?(?!\d)"
_WORD = r"[^\W\d_]{3,}"


def date_of(fields: Fields) -> str:
    """The record's day as YYYY-MM-DD; empty if it states none for certain. Notes a value that is no date."""
    days = []
    for name in _FIELDS:
        value = fields.values.get(name)
        if value is None or not str(value).strip():
            continue
        text = as_text(value)
        try:
            days.append(_day(text or ""))
        except ValueError:
            shown = f"`{text[:60]}`, which is " if text else ""
            help = "write it like 2026-03-01 or 2026-03-01T09:30:00Z"
            message = f"`{name}` is {shown}no date"
            finding = Finding(fields.anchor(name), message, help, key=name, severity=Severity.WARNING)
            fields.file.note(RuleName.INVALID_RECORD, finding)
    return next(filter(None, days), "")


def moment(value: object) -> str:
    """An ISO 8601 date and time as `2026-03-01T09:30:00Z`, else empty. With no offset it is taken as UTC."""
    if not isinstance(value, str) or len(value.strip()) <= len("2026-03-01"):
        return ""
    try:
        parsed = datetime.fromisoformat(value.strip().upper())
        in_utc = parsed.astimezone(UTC) if parsed.tzinfo else parsed
    except (ValueError, OverflowError):
        return ""
    return in_utc.replace(tzinfo=None).isoformat(timespec="seconds") + "Z"


def _day(text: str) -> str:
    """Empty for a date that names no one day for certain, such as 01/03/2026. `ValueError` for no date."""
    text = text[:_LONGEST]
    time = re.search(_TIME, text)
    if time and (int(time[1]) > 24 or int(time[2]) > 59 or int(time[3] or 0) > 60):
        raise ValueError(text)
    if found := re.match(_YEAR_FIRST, text) or re.match(_COMPACT, text):
        return date(*map(int, found.groups())).isoformat()
    if found := re.match(_YEAR_LAST, text):
        month, day = sorted((int(found[1]), int(found[2])))
        certain = date(int(f"20{found[3]}"[-4:]), month, day)
        return certain.isoformat() if day > 12 and len(found[3]) == 4 else ""
    if re.fullmatch(_NO_DAY, text):
        return ""
    return _day_in_words(re.sub(_TIME, " ", text))


def _day_in_words(text: str) -> str:
    year, day = re.search(_YEAR, text), re.search(_DAY, text)
    words = [word[:3].lower() for word in re.findall(_WORD, text)]
    months = [_MONTHS.index(word) + 1 for word in words if word in _MONTHS]
    if year and day and len(months) == 1:
        return date(int(year[0]), months[0], int(day[0])).isoformat()
    # Beside a day and a year, a word may be a month in another language.
    if year and (months or (words and day and 1 <= int(day[0]) <= 31)):
        return ""
    raise ValueError(text)
