"""The YAML project's own test suite: a case gives its value or is refused, and is never misread."""

import json
from collections import Counter

from tests.support import shared
from zaip_lint.parsing.problems import ParseError
from zaip_lint.parsing.yaml import parse_yaml


def documents(text):
    values = []
    while text := text.strip():
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return values or [None]


def outcome(case):
    expected = None if case["error"] or case["json"] is None else documents(case["json"])
    if expected is None:
        kind = "invalid" if case["error"] else "no JSON form"
    else:
        kind = "valid" if len(expected) == 1 else "several documents"
    try:
        document = parse_yaml(case["yaml"])
    except ParseError:
        return kind, "refused"
    assert expected in (None, [document.value]), case["id"]
    assert document.shape(()) is not None
    return kind, "read"


def test_counts():
    cases = json.loads(shared("data/yaml-test-suite.json").read_text(encoding="utf-8"))
    assert Counter(map(outcome, cases)) == {
        ("valid", "read"): 242,
        ("valid", "refused"): 19,
        ("several documents", "refused"): 18,
        ("no JSON form", "read"): 12,
        ("no JSON form", "refused"): 17,
        ("invalid", "refused"): 81,
        ("invalid", "read"): 13,
    }
