import copy
import pickle

import pytest

from tests.parsing.support import conflict, refusal, start, under
from zaip_lint.model.anchor import Span
from zaip_lint.parsing.yaml import parse_yaml

# The C parser rejects this line, so a text that ends with it is read by the pure one.
EITHER_PARSER = pytest.mark.parametrize("ending", ["", "pure: [test:unit]\n"])


@pytest.mark.parametrize(
    "typed",
    ["2026-03-01", "no", "on", "0123456", "12e4567", "1.10", "0x1F", "+1", "-0", "1_000", "1:30", ".NaN"],
)
def test_str_gives_the_text_as_typed(typed):
    value = parse_yaml(f"a: {typed}").value["a"]
    for same in (value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert str(same) == f"{same}" == typed


@pytest.mark.parametrize("typed", ["9" * 5000, "0x" + "f" * 5000], ids=["decimal", "hex"])
def test_thousands_of_digits(typed):
    assert str(parse_yaml(typed).value) == typed


def test_core_schema():
    value = parse_yaml("[1, 1.5, true, ~, '1', !!str 1, !!int '1', no, 2026-03-01, 010, 0o10, ٣]").value
    assert value == [1, 1.5, True, None, "1", "1", 1, "no", "2026-03-01", 10, 8, "٣"]
    assert [type(each) for each in value[:3]] == [int, float, bool]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("", None),
        ("# nothing\n", None),
        ("tags: [test:unit, http://a.example]", {"tags": ["test:unit", "http://a.example"]}),
        ("200: a\ntrue: b\n1.10: c", {"200": "a", "true": "b", "1.10": "c"}),
        ("a: &an:chor x\nb: *an:chor", {"a": "x", "b": "x"}),
        ("[?x, why?, '[?y']", ["?x", "why?", "[?y"]),
        ("a:\t1\n\t\n\t# note\nb: 2", {"a": 1, "b": 2}),
        (r'a: "\ud83d\ude00 \ud83d"', {"a": "😀 \ufffd"}),
        ("a: !!python/object/apply:os.getcwd []", {"a": []}),
        ("a: |\n  x", {"a": "x\n"}),
        ("'<<': 1", {"<<": 1}),
        ('a: "\\U000F0000\u2028"', {"a": "\U000f0000\u2028"}),
    ],
)
def test_values(text, value):
    assert parse_yaml(text).value == value


@EITHER_PARSER
@pytest.mark.parametrize("character", ["\u2028", "\u2029", "\x85", "\ufeff"])
def test_only_cr_and_lf_break_lines(character, ending):
    document = parse_yaml(f"a: x{character}y # c{character}d\nb: 1\n{ending}")
    assert document.value["a"] == f"x{character}y"
    assert start(document.span(("b",))) == (2, 4)


SAMPLE = """\
# note
title: "é😀"
ids: [é😀, 'B', ""]  # note
empty:   # note

block:
  - x
  - k: v
    l: w
  -
  # note
text: |
  words

base: &base
  risk: !!str lite
  size: 1
copy:
  size: 2
  <<: *base
same: *base
"""


@EITHER_PARSER
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("keys", "line", "shown", "style", "outer"),
    [
        (("title",), 2, "é😀", "quoted", '"é😀"'),
        (("ids",), 3, "[é😀, 'B', \"\"]", "flow", "[é😀, 'B', \"\"]"),
        (("ids", 1), 3, "B", "quoted", "'B'"),
        (("ids", 2), 3, '""', "quoted", '""'),
        (("empty",), 4, "empty", "empty", ""),
        (("block",), 6, "block", "block", "- x\n  - k: v\n    l: w\n  -"),
        (("block", 1), 8, "k: v", "block", "k: v\n    l: w"),
        (("block", 2), 10, "-", "empty", ""),
        (("text",), 12, "text", "block", "|\n  words"),
        (("base", "risk"), 16, "lite", "plain", "lite"),
        (("copy", "size"), 19, "2", "plain", "2"),
        (("copy", "risk"), 16, "lite", None, None),
        (("same",), 21, "*base", None, None),
        (("same", "size"), 17, "1", None, None),
        (("block", 9, "x"), 6, "block", None, None),
        (("absent",), 2, 'title: "é😀"', None, None),
    ],
)
def test_places(keys, line, shown, style, outer, line_end, ending):
    text = (SAMPLE + ending).replace("\n", line_end)
    document = parse_yaml(text)
    span, shape = document.span(keys), document.shape(keys)
    assert (span.line, under(text, span)) == (line, shown)
    if style is None:
        assert shape is None
    else:
        assert (shape.style, under(text, shape.span)) == (style, outer.replace("\n", line_end))


@EITHER_PARSER
def test_keys_and_empty_values_have_places(ending):
    document = parse_yaml(SAMPLE + ending)
    assert document.span(("ids",), on_key=True) == Span(3, 1, 3, 4)
    assert document.shape(("empty",)).span == Span(4, 7, 4, 7)


def test_own_keys_win_a_merge_and_then_the_earliest_mapping():
    document = parse_yaml("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}")
    assert document.value["c"] == {"x": 3, "y": 1, "z": 2}
    assert [document.span(("c", key)).line for key in "xyz"] == [3, 1, 2]
    assert not document.problems


@EITHER_PARSER
def test_a_duplicate_key(ending):
    document = parse_yaml(f"a:\n  id: 1\n  'id': 2\nb: {{id: 3}}\n{ending}")
    (problem,) = document.problems
    assert (problem.rule, problem.span, problem.key) == ("syntax/duplicate-key", Span(3, 4, 3, 6), "a.id")
    assert problem.related[0][0] == Span(2, 3, 2, 5)
    assert document.value["a"] == {"id": 1}
    assert document.span(("a", "id")).line == 2


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("id: a\ntitle: Fix: the cart\nb: 1", (2, 11), "in quotes"),
        ("a: [x:y]\ntitle: Fix: it", (2, 11), "in quotes"),
        ("a:\tx\ntitle: Fix: it", (2, 11), "in quotes"),
        ("a: 1\n---\nb: 2", (2, 1), "second YAML document"),
        ("a:\n\tb: 1", (2, 1), "tab"),
        ("a: 1\n  b: 2", (2, 4), "line it up"),
        ("a:\n    b: 1\n  c: 2", (3, 3), "indentation"),
        ('a: "open\nb: 1', (1, 4), "never closed"),
        ("a: [x, y\nb: 1\nc: 2", (1, 4), "not closed"),
        ("a: [WIP] cart", (1, 10), "in quotes"),
        ("a: `code`", (1, 4), "in quotes"),
        ("a: @me", (1, 4), "in quotes"),
        ("a: **bold**", (1, 4), "in quotes"),
        ("a: *.py", (1, 4), "in quotes"),
        ("a: > 5 items", (1, 4), "in quotes"),
        ("a: {{name}}", (1, 5), "in quotes"),
        ("a: 1\nb:2\nc: 3", (2, 1), "no `: `"),
        ('a: "C:\\dir"', (1, 8), "backslash"),
        ("é: x\x0cy\nb: 1", (1, 5), "U+000C"),
        ("a: \ud800", (1, 4), "U+D800"),
        ("a: &a [*a]", (1, 8), "inside"),
        ("```yaml\na: 1\n```", (1, 1), "code fence"),
        ("a: 1\nb:\xa02\nc: 3", (2, 3), "no-break space"),
        ("a: x\xa0y\nb: c: d", (2, 5), "in quotes"),
        ("<<: 1", (1, 1), "merges"),
        ("a: 1\n" + conflict("b: 1", "b: 2"), (2, 1), "merge conflict"),
    ],
)
def test_faults_in_plain_words(text, place, words):
    problem = refusal(parse_yaml, text)
    assert (problem.rule, start(problem.span)) == ("syntax/invalid", place)
    assert words in f"{problem.message} {problem.help}"


@pytest.mark.parametrize("opening", ["[", "- ", "{a: ", "? "])
def test_deep_nesting_is_refused(opening):
    assert refusal(parse_yaml, opening * 10_000).rule == "syntax/limit"


def test_the_depth_limit_is_exact_and_counts_through_aliases():
    assert parse_yaml("[" * 100 + "x" + "]" * 100).shape((0,) * 100).style == "plain"
    assert start(refusal(parse_yaml, "[" * 101 + "]" * 101).span) == (1, 101)
    deep = "a: &a " + "[" * 99 + "]" * 99
    assert "b" in parse_yaml(deep + "\nb: *a").value
    assert refusal(parse_yaml, deep + "\nb: [*a]").rule == "syntax/limit"


def test_an_alias_bomb_is_refused():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    problem = refusal(parse_yaml, "\n".join(["a0: &a0 x", *levels]))
    assert (problem.rule, problem.span.line) == ("syntax/limit", 7)
    assert "100,000" in problem.message


def test_a_large_file_gets_the_same_answers():
    padding = "# " + "x" * 300_000 + "\n"
    assert parse_yaml(padding + "a: [b:c]").value == {"a": ["b:c"]}
    assert start(refusal(parse_yaml, padding + "a: b: c").span) == (2, 5)
