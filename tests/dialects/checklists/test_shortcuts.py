"""The quick looks that spare a reader its slow patterns must turn away nothing that those would find."""

from random import Random

import pytest

from zaip_lint.api import File, LineTable
from zaip_lint.dialects.kiro import numbers
from zaip_lint.dialects.speckit import blocks, ids
from zaip_lint.sources.memory import MemorySource


def texts(pieces, count=3000):
    random = Random(0)
    return ("".join(random.choices(pieces, k=random.randint(1, 6))) for _ in range(count))


@pytest.mark.parametrize("tasks", [False, True])
def test_a_usual_list_of_numbers_reads_as_it_would_in_prose(tasks):
    usual = 0
    for text in texts(["1.2", "1.2", "10.20", "3.0", "04.1", ", ", ", ", " ", "x", "-", "5"]):
        lines = LineTable(text)
        for start in (0, 1):
            usual += bool(numbers._USUAL_LIST.fullmatch(text, start))
            found = numbers.cited("a.md", lines, start, len(text), tasks=tasks)
            assert found == numbers._cited_in_prose("a.md", lines, start, len(text), tasks), text
    assert usual > 100


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("T001 meets FR-012 and SC-003 in step_12.py", False),
        ("T001 in spec 007", False),
        ("T001 as in features **012**", True),
        ("as SPEC12 has it", True),
        ("as branch012 has it", True),
        ("see F012", True),
        ("spec-012", True),
        ("FR-001, as in 012-export", True),
        ("specs/export/spec.md", True),
        ("my-specs/export/spec.md", False),
    ],
)
def test_another_feature_is_told_from_other_numbers(text, expected):
    file = File("specs/007-import/tasks.md", MemorySource({}))
    assert blocks.names_another(file, text, 0, len(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("NFR-001, then FR-x, then SC-002", ["NFR-001", "SC-002"]),
        ("XFR-001 and 2 more", []),
        ("US1/AC2 US2-AS#1", ["US1-AC2", "US2-AC1"]),
        ("US1 Scenario 2; US2 SCENARIOS1", ["US1-AC2", "US2-AC1"]),
    ],
)
def test_every_mention_is_found(text, expected):
    assert [one.id for one in ids.mentions_in("a.md", LineTable(text), 0, len(text), True)] == expected


def test_the_hint_of_a_feature_comes_soon_after_its_start():
    words = [
        "spec",
        "Specs",
        "feature",
        "FEATURES",
        "branch",
        "F",
        "of ",
        "1 (",
        "FR-",
        "US1",
        "'s",
        "-export",
    ]
    found = 0
    for text in texts([*words, " ", "**", "/", "012", "012", "12"], 10_000):
        if feature := blocks._FEATURE.search(text):
            found += 1
            assert blocks._FEATURE_HINT.search(text).start() - blocks._LONGEST_LEAD <= feature.start(), text
    assert found > 100


@pytest.mark.parametrize("word", ["AC", "AS", "scenario", "Scenarios", "ACCEPTANCE SCENARIO"])
@pytest.mark.parametrize("gap", ["", "-", " ", "#"])
def test_the_hint_of_a_scenario_knows_each_spelling(word, gap):
    text = f"US1/{word}{gap}2"
    assert ids._SCENARIO.search(text) and ids._SCENARIO_HINT.search(text)
