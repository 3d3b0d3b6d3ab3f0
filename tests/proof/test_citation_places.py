"""Which test a comment reaches, which tests run, and what a great many citations cost."""

import random
import re
import sys

import pytest

from tests.proof.test_citations import ONE_KIRO, OPENSPEC, TWO_KIRO, TWO_SPECKIT, cited, js
from zaip_lint.parsing.test_code import find_tests

EVERY_FORMAT = {**TWO_KIRO, **TWO_SPECKIT, **OPENSPEC}
TWO_TESTS = {
    "test_a.py": ("#", "def test_a():\n    assert a()\n{}def test_b():\n    assert b()\n"),
    "a.test.ts": ("//", "it('a', () => a())\n{}it('b', () => b())\n"),
    "a_test.go": (
        "//",
        "package a\nfunc TestA(t *testing.T) {{ a(t) }}\n{}func TestB(t *testing.T) {{ b(t) }}\n",
    ),
    "a_spec.rb": ("#", "describe 'g' do\nit 'a' do\n  a\nend\n{}it 'b' do\n  b\nend\nend\n"),
    "a.rs": ("//", "#[test]\nfn a() {{ x(); }}\n{}#[test]\nfn b() {{ y(); }}\n"),
}


@pytest.mark.parametrize("path", TWO_TESTS)
@pytest.mark.parametrize(
    ("between", "reaches"),
    [
        ("\n% covers: shed#1.1\n\n\n", True),
        ("\n% covers: shed#1.1\n\n% ---- Loans ----\n\n", True),
        ("\n% ====\n% **Validates: Requirements 1.1**\n% ====\n\n", True),
        ("\n% Req 1.1 is checked elsewhere\n\n", False),
        ("% covers: shed#1.1\n\n", False),
        ("\n    % covers: shed#1.1\n\n", False),
        ("\n% covers: shed#1.1\n\n% covers: shed#1.2\n", False),
        ("\n% covers: shed#1.1\n\n% it('old', () => {})\n\n", False),
    ],
)
def test_a_labelled_comment_reaches_over_blank_lines_and_banners(path, between, reaches):
    mark, source = TWO_TESTS[path]
    second = find_tests(path, source.format(between.replace("%", mark))).tests[1]
    assert any("1.1" in text.text for text in second.texts) == reaches


@pytest.mark.parametrize(
    ("source", "running"),
    [
        ("it.only('a', f); it('b', f)", "a"),
        ("fit('a', f); describe('g', () => { it('b', f) })", "a"),
        ("describe.only('g', () => { it('a', f); it('b', f) }); it('c', f)", "ab"),
        ("describe('g', () => { it.only('a', f); it('b', f) }); it('c', f)", "a"),
        ("describe.skip('g', () => { it.only('a', f) }); it('c', f)", "c"),
        ("import { it } from 'node:test'\nit.only('a', f); it('b', f)", "ab"),
    ],
)
def test_only_skips_the_other_tests(source, running):
    assert "".join(test.name for test in find_tests("a.test.js", source).tests if not test.skipped) == running


@pytest.mark.parametrize(
    ("condition", "skipped"), [("1", True), ('"True"', True), ("condition=True", True), ("1 > n", False)]
)
def test_a_constant_is_no_condition(condition, skipped):
    source = f'@pytest.mark.skipif({condition}, reason="x")\ndef test_a():\n    assert a()\n'
    assert find_tests("test_a.py", source).tests[0].skipped == skipped


def calls_to_read(text):
    """Calls are counted, since seconds depend on the machine."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        assert cited(EVERY_FORMAT, text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "file_of",
    [
        lambda n: js(above="// Feature: dark-mode\n" + "// Req 1.1 and FR-001\n" * n),
        lambda n: js(above="// covers: search#1.1\n// Req 1.2\n" * n),
        lambda n: js(above="// " + "Req 1.1; dark-mode FR-001 " * n) + "\n" * n,
        lambda n: js(above="// Scenario: Empty list\n" * n),
        lambda n: "// dark-mode Req 1.1\n\n" * n + "// Req 1.2\nit('Empty list', () => f())\n" * n,
    ],
    ids=["comment", "covers", "line", "names", "head"],
)
def test_the_work_grows_in_line_with_the_citations(file_of):
    # A cache of patterns that other tests have filled would drop ours, and compiling them would be counted.
    re.purge()
    cited(EVERY_FORMAT, file_of(1))
    small, middle, large = (calls_to_read(file_of(n)) for n in (40, 80, 120))
    assert large - middle < 1.1 * (middle - small)


def test_any_layout_gives_the_same_links_with_other_line_ends():
    lines = ["", "", "// covers: dark-mode#1.1", "// Validates: Req 1.2", "// ----", "/* Req 1.3", "*/", "})"]
    lines += ["it('a', () => f())", "it.only('Req 2.1', () => f())", "describe('g', () => {"]
    rng = random.Random(15)
    for _ in range(40):
        text = "\n".join(rng.choices(lines, k=12))
        assert len({cited(ONE_KIRO, text.replace("\n", end)) for end in ("\n", "\r\n", "\r")}) == 1
