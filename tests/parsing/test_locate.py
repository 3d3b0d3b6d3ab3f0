import tomllib

import pytest

from tests.parsing.support import under
from zaip_lint.model.anchor import Span
from zaip_lint.parsing.locate import Locator

TOML = '''\
# [fake]
note = """
[tool.zaip-lint]
"""
[tool.zaip-lint]
ignore = [
  "a#]",  # why
  'b',
]
severity = { "trace/cycle" = "warning", x.y = 1 }
coverage . tolerance = 0.1

[[tool.zaip-lint.parity]]
source = "one"
[[tool."zaip-lint".parity]]
source = "two"
'''


@pytest.mark.parametrize(
    ("keys", "line", "shown"),
    [
        ((), 5, "zaip-lint"),
        (("ignore", 0), 7, "a#]"),
        (("ignore", 1), 8, "b"),
        (("severity", "trace/cycle"), 10, "warning"),
        (("severity", "x", "y"), 10, "1"),
        (("coverage", "tolerance"), 11, "0.1"),
        (("coverage", "absent"), 11, "coverage"),
        (("parity", 0, "source"), 14, "one"),
        (("parity", 1, "source"), 16, "two"),
        (("parity", 1, "absent"), 15, "parity"),
    ],
)
def test_toml(keys, line, shown):
    assert "tool" in tomllib.loads(TOML)
    span = Locator("pyproject.toml", TOML).span(("tool", "zaip-lint", *keys))
    assert (span.line, under(TOML, span)) == (line, shown)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.YAML", "\nid: 'x'"),
        ("a.Json", '{\n"id": "x"}'),
        ("a.toml", "\nid = 'x'"),
        ("a", "---\nid: 'x'\n---"),
    ],
)
def test_the_extension_chooses_the_format(path, text):
    locator = Locator(path, text)
    assert under(text, locator.span(("id",))) == "x"
    assert under(text, locator.span(("id",), on_key=True)) == "id"
    assert locator.shape(("id",)).style == "quoted"


@pytest.mark.parametrize("path", ["a.yaml", "a.json", "a.md"])
@pytest.mark.parametrize("text", ["---\nid: [", "{{{\nid"])
def test_a_broken_file_falls_back_to_its_first_line(path, text):
    locator = Locator(path, text)
    assert (locator.span(("id",)), locator.shape(("id",))) == (Span(1, 1, 1, 4), None)
