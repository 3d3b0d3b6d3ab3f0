import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from zaip_lint.editing.edits import TextEdit, apply_edits, new_contents
from zaip_lint.editing.fixes import resolve_fix, suppression_edit
from zaip_lint.editing.page import Page
from zaip_lint.editing.scalars import scalar
from zaip_lint.model.anchor import Anchor, Span
from zaip_lint.model.errors import LintError
from zaip_lint.model.fix import Append, Fix, Move, Replace
from zaip_lint.model.result import Diagnostic, Location
from zaip_lint.model.severity import Severity
from zaip_lint.sources.memory import MemorySource

SAVED = {
    "lf": lambda text: text.encode(),
    "crlf and bom": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "no last line end": lambda text: text.removesuffix("\n").encode(),
}


def fixed(path, data, *edits):
    source = MemorySource({path: data})
    changes = resolve_fix(Fix("", edits), source)
    return changes and new_contents(changes, source)[path]


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        ("a.yaml", "é: 🛒\nids: [A] # why\n", "é: 🛒\nids: [A, N] # why\n"),
        ("a.yaml", "ids: [ 'A', ]\n", "ids: [ 'A', 'N', ]\n"),
        ("a.yaml", "ids: []\n", "ids: [N]\n"),
        ("a.yaml", "ids: [\n  A # why\n]\n", "ids: [\n  A, # why\n  N\n]\n"),
        ("a.yaml", "ids: [\n  A,\n]\n", "ids: [\n  A,\n  N,\n]\n"),
        ("a.yaml", "ids:\n- A # why\n# next\nb: 1\n", "ids:\n- A # why\n- N\n# next\nb: 1\n"),
        ("a.yaml", 'ids:\n    -   "A"\n', 'ids:\n    -   "A"\n    -   "N"\n'),
        ("a.yaml", "ids: # none\nb: 1\n", "ids: [N] # none\nb: 1\n"),
        ("a.yaml", "ids: ~\n", "ids: [N]\n"),
        ("a.yaml", "ids: A # one\n", "ids: [A, N] # one\n"),
        ("a.md", "---\nids:\n  - A\n---\nids: x\n", "---\nids:\n  - A\n  - N\n---\nids: x\n"),
        ("a.json", '{"ids": []}\n', '{"ids": ["N"]}\n'),
        ("a.json", '{"ids": null}\n', '{"ids": ["N"]}\n'),
        ("a.json", '{"ids": "A"}\n', '{"ids": ["A", "N"]}\n'),
        ("a.json", '{"ids": [\n\t"A"\n]}\n', '{"ids": [\n\t"A",\n\t"N"\n]}\n'),
    ],
)
def test_an_item_is_added_in_the_style_of_its_list(path, before, after, saved):
    expected = saved(after.replace("N", "N-1"))
    assert fixed(path, saved(before), Append(Anchor(path, ("ids",)), "N-1")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "other: &list [A]\nids: *list\n",
        "ids: &list [A]\nother: *list\n",
        "base: &base {ids: [A]}\n<<: *base\n",
        "ids: A, B\n",
        "ids: 7\n",
        "ids: {a: 1}\n",
        "ids: |\n  A\n",
        "other: 1\n",
        "ids: [A\n",
    ],
)
def test_an_addition_that_would_change_anything_else_is_not_made(text):
    assert fixed("a.yaml", text.encode(), Append(Anchor("a.yaml", ("ids",)), "N-1")) is None


@pytest.mark.parametrize(
    ("path", "before", "anchor", "text", "after"),
    [
        ("a.yaml", "a: 'x' # c", {"keys": ("a",)}, "it's", "a: 'it''s' # c"),
        ("a.yaml", "a: [x]", {"keys": ("a", 0)}, "b: c", 'a: ["b: c"]'),
        ("a.yaml", "a:", {"keys": ("a",)}, "done", "a: done"),
        ("a.yaml", "a:\n- x", {"keys": ("a",), "on_key": True}, "key", "key:\n- x"),
        ("a.jsonl", '{}\n{"a": "x"}', {"keys": (2, "a")}, "z", '{}\n{"a": "z"}'),
        ("a.yaml", "b: &b x\na: *b", {"keys": ("a",)}, "z", None),
        ("a.yaml", "b: x", {"keys": ("a",)}, "z", None),
    ],
)
def test_a_value_is_replaced_and_stays_text(path, before, anchor, text, after):
    assert fixed(path, before.encode(), Replace(Anchor(path, **anchor), text)) == (after and after.encode())


@given(
    st.text() | st.text("ab1 .:#-'\",[]{}&*!|>%@`/=\n") | st.sampled_from(["no", "~", "1e3", ".inf", "0x1"])
)
def test_any_text_is_read_back_as_itself(text):
    written = f"a: {scalar(text)}\nb: [{scalar(text)}]\n"
    assert Page("a.yaml", written.encode()).value == {"a": text, "b": [text]}
    assert YAML(typ="safe", pure=True).load(written) == {"a": text, "b": [text]}


def test_a_move_never_goes_over_a_different_file():
    source = MemorySource({"a": b"1", "same": b"1", "other": b"2"})
    assert resolve_fix(Fix("", (Move("a", "other"),)), source) is None
    for there in ("same", "new"):
        assert new_contents(resolve_fix(Fix("", (Move("a", there),)), source), source) == {
            "a": None,
            there: b"1",
        }


def test_other_encodings_and_mixed_line_ends_survive_an_edit():
    edits = [TextEdit("a", Span(1, 2, 1, 3), "1\n2"), TextEdit("a", Span(2, 1, 2, 2), "3\n4")]
    assert apply_edits(b"\xe9x\r\ny\n", edits) == b"\xe91\r\n2\r\n3\n4\n"
    with pytest.raises(LintError, match="overlap"):
        apply_edits(b"abc", [TextEdit("a", Span(1, 1, 1, 3), ""), TextEdit("a", Span(1, 2, 1, 4), "")])


@pytest.mark.parametrize(
    ("path", "before", "line", "after"),
    [
        ("a.yaml", "a:\n  - x\n", 2, "a:\n  # IGNORE\n  - x\n"),
        ("a.yaml", "a: x\n", 1, "# IGNORE\na: x\n"),
        ("a.yaml", "x\n", 1, "# zaip-lint: ignore-file[a/b] not -> now\nx\n"),
        ("a.md", "---\na: x\n---\n", 2, "---\n# IGNORE\na: x\n---\n"),
        ("a.md", "---\na: x\n---\n", 1, "---\n# zaip-lint: ignore-file[a/b] not -> now\na: x\n---\n"),
        ("a.md", "- one\n- two\n", 2, "- one\n- two <!-- IGNORE -->\n"),
        ("a.ts", "\tcheck(x)\n", 1, "\t// IGNORE\n\tcheck(x)\n"),
        ("a.md", "```\nx\n```\n", 2, None),
        ("a.yaml", "a: |\n  x\n  y\n", 3, None),
        ("a.json", "{}\n", 1, None),
    ],
)
def test_a_suppression_stands_where_it_is_a_comment(path, before, line, after):
    source = MemorySource({path: before.encode()})
    blank = dict.fromkeys(("subject", "message", "help", "fingerprint"), "")
    location = Location(path, Span(line, 1, line, 2))
    finding = Diagnostic(
        rule="a/b", severity=Severity.HIGH, location=location, related=(), fix=None, fails=True, **blank
    )
    changes = suppression_edit(finding, source, "not -->\nnow")
    expected = after and after.replace("IGNORE", "zaip-lint: ignore[a/b] not -> now").encode()
    assert (changes and new_contents(changes, source)[path]) == expected
