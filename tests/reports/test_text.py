import re

import pytest

from tests.reports.results import SAFE_FIX, finding, place, related, result
from zaip_lint.model.fix import Fix
from zaip_lint.model.result import NotChecked
from zaip_lint.reports.formats import render, render_statistics

FULL = result(
    finding(
        help="did you mean REQ-8?",
        fix=SAFE_FIX,
        related=(related("a near match", path="cart.md", span=(120, 4, 120, 9), line="## REQ-8 Totals"),),
    ),
    finding("warning", rule="trace/cycle", message="a loop", location=place("b.tgz", (1, 1, 1, 1), None)),
    notes=("notes.txt is of no known format",),
    not_checked=(NotChecked("coverage/below-gate", "no coverage report given"),),
    suppressed=2,
)


def test_text():
    expected = """\
TASK-1.md:8:19: high trace/unknown-reference TASK-1 cites REQ-9, which does not exist
   8 | requirement_ids: [REQ-9]
     |                   ^^^^^
     = help: did you mean REQ-8?
     = --fix: add the entry
     = see: cart.md:120:4: a near match
 120 | ## REQ-8 Totals
     |    -----

b.tgz:1:1: warning trace/cycle a loop

note: notes.txt is of no known format
not checked: coverage/below-gate: no coverage report given
Failed: 2 findings (1 high, 1 warning) in 31 files, 40 records; 2 suppressed; 1 fixable with --fix
"""
    assert render("text", FULL) == expected


def test_concise():
    assert render("concise", FULL).splitlines() == [
        "TASK-1.md:8:19: high trace/unknown-reference TASK-1 cites REQ-9, which does not exist",
        "b.tgz:1:1: warning trace/cycle a loop",
        "note: notes.txt is of no known format",
        "Failed: 2 findings (1 high, 1 warning) in 31 files, 40 records; 2 suppressed; 1 fixable with --fix"
        "; 1 rule not fully checked",
    ]


@pytest.mark.parametrize("name", ["text", "concise"])
def test_colour_adds_nothing_but_colour(name):
    coloured = render(name, FULL, colour=True)
    assert coloured != re.sub("\x1b\\[[0-9;]+m", "", coloured) == render(name, FULL)


@pytest.mark.parametrize(
    ("run", "summary"),
    [
        (result(), "Passed: no findings in 31 files, 40 records"),
        (result(preexisting=1200), "Passed: no new findings in 31 files, 40 records; 1,200 pre-existing"),
        (result(finding(fails=False)), "Passed: 1 finding (1 high) in 31 files, 40 records"),
        (
            result(finding(fix=Fix("guess", (), safe=False))),
            "Failed: 1 finding (1 high) in 31 files, 40 records",
        ),
    ],
)
def test_summary(run, summary):
    assert render("text", run).splitlines()[-1] == summary


def underlined(line, span):
    shown, marks = render("text", result(finding(location=place(span=span, line=line)))).split("\n")[1:3]
    return shown[5:], marks.index("^") - 5, marks.count("^")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("\t", 4),
        ("ação", 4),
        ("ac\u0327a\u0303o", 4),
        ("日本語", 6),
        ("\u1112\u1161\u11ab", 2),
        ("🛒", 2),
        ("👍🏽", 2),
        ("👩\u200d👩\u200d👧", 2),
        ("⚠\ufe0f", 2),
        ("🇧🇷", 2),
        ("1\ufe0f\u20e3", 2),
        ("\x1b", 4),
        ("\u2028", 6),
        ("##[", 4),
    ],
)
def test_the_underline_counts_terminal_cells(text, cells):
    size = len(text)
    assert underlined(f"{text} ID", (1, size + 2, 1, size + 4))[1:] == (cells + 1, 2)
    assert underlined(f"a {text} b", (1, 3, 1, 3 + size))[1:] == (2, cells)


@pytest.mark.parametrize(
    ("span", "marks"), [((1, 4, 3, 2), (3, 3)), ((1, 4, 1, 4), (3, 1)), ((1, 50, 1, 60), (6, 1))]
)
def test_spans_that_go_on_are_empty_or_lie_past_the_end(span, marks):
    assert underlined("a: one", span)[1:] == marks


@pytest.mark.parametrize("before", [0, 100, 118, 120, 5000, 100_000])
def test_a_long_line_is_shown_around_its_span(before):
    line = "x" * before + "REQ-9" + "y" * (100_000 - before)
    shown, indent, length = underlined(line, (1, before + 1, 1, before + 6))
    assert shown[indent : indent + length] == "REQ-9"
    assert len(shown) <= 126
    assert (shown.startswith("..."), shown.endswith("...")) == (before > 100, before < 100_000)


def test_a_long_span_is_cut_with_its_line():
    assert underlined("x" * 5000, (1, 1, 1, 5001)) == ("x" * 120 + "...", 0, 120)


def test_related_places_past_a_few_are_counted():
    text = render("text", result(finding(related=(related(),) * 50)))
    assert text.count("first defined here") == 5
    assert "see: 45 more places" in text


def not_checked(*entries):
    return render("text", result(not_checked=tuple(NotChecked(*entry) for entry in entries))).splitlines()[
        :-1
    ]


def test_only_a_whole_family_is_named_as_one():
    assert not_checked(
        ("coverage/below-gate", "no report"),
        ("history/gate-loosened", "no base"),
        ("history/legacy-write", "no base"),
        ("trace/cycle", "no base"),
    ) == ["not checked: history/* and trace/cycle: no base", "not checked: coverage/below-gate: no report"]


def test_thousands_of_subjects_take_one_line():
    assert not_checked(*(("trace/cycle", "odd dag", f"E{n:04}") for n in range(3000))) == [
        "not checked: trace/cycle for E0000, E0001, E0002 and 2,997 more: odd dag"
    ]


def test_thousands_of_reasons_do_not_hide_a_whole_rule():
    lines = not_checked(*(("a/b", f"reason {n}", "E") for n in range(3000)), ("trace/cycle", "no base"))
    assert len(lines) == 8
    assert lines[0] == "not checked: trace/cycle: no base"
    assert lines[-1] == "not checked: 2,994 more, which --format json lists"


def test_statistics():
    run = result(finding("info", rule="trace/cycle"), finding(fix=SAFE_FIX), *[finding()] * 11)
    table = "12  high      trace/unknown-reference  (1 fixable)\n 1  info      trace/cycle\n"
    assert render_statistics(run) == table
    assert table in render("text", run, statistics=True)
    assert table in render("concise", run, statistics=True)
    assert table not in render("text", run)
    assert render_statistics(result()) == ""
