"""Test files are parsed in workers, once for their content, and cost nothing where there are none."""

import subprocess
import sys

import pytest

from benchmarks.generate import write_files
from tests.proof.projects import kiro_requirements
from tests.support import registry
from zaip_lint.analysis import test_files
from zaip_lint.engine.job import ReadOptions
from zaip_lint.engine.loading import load_project
from zaip_lint.model.memo import Memo
from zaip_lint.sources.memory import MemorySource

REQUIREMENTS = ".kiro/specs/shed/requirements.md"
DESIGN = ".kiro/specs/shed/design.md"
TASKS = ".kiro/specs/shed/tasks.md"
SPEC = {
    REQUIREMENTS: kiro_requirements("a", "b"),
    DESIGN: "### Property 1: Sums\n\n**Validates: Requirements 1.1**\n",
    TASKS: "- [ ] 1. Lend\n  - _Requirements: 1.1_\n",
}
TESTS = {
    f"tests/test_{n}.py": f"# covers: shed#1.{n % 3 + 1}\ndef test_it():\n    assert lend({n})\n"
    for n in range(10)
}


def files_of(contents, memo, workers=1):
    source = MemorySource({path: text.encode() for path, text in contents.items()})
    project = load_project(source, registry(), memo, read_options=ReadOptions(workers=workers))
    return test_files.test_files(project)


@pytest.fixture
def parsed_here(monkeypatch):
    paths, find = [], test_files.find_tests
    monkeypatch.setattr(test_files, "find_tests", lambda path, text: paths.append(path) or find(path, text))
    return paths


@pytest.mark.parametrize(("worth_workers", "in_workers"), [(5, True), (50, False)])
def test_workers_give_the_same_summaries(monkeypatch, parsed_here, worth_workers, in_workers):
    monkeypatch.setattr("zaip_lint.engine.job._WORTH_WORKERS", worth_workers)
    together = files_of(SPEC | TESTS, Memo(), workers=2).summaries
    assert (len(parsed_here) < len(TESTS)) == in_workers
    assert list(together.items()) == list(files_of(SPEC | TESTS, Memo()).summaries.items())
    assert [len(summary.tested) for summary in together.values()] == [1, 1, 0] * 3 + [1]


def test_a_new_criterion_links_the_tests_again_and_parses_none(monkeypatch, parsed_here):
    monkeypatch.setattr("zaip_lint.engine.job._WORTH_WORKERS", 5)
    memo = Memo()
    assert files_of(SPEC | TESTS, memo, workers=2).summaries["tests/test_2.py"].unknown
    parsed_here.clear()
    longer = SPEC | {REQUIREMENTS: kiro_requirements("a", "b", "c")}
    assert files_of(longer | TESTS, memo, workers=2).summaries["tests/test_2.py"].tested
    assert parsed_here == []


@pytest.mark.parametrize(
    ("edit", "is_alike"),
    [
        ({TASKS: SPEC[TASKS].replace("[ ]", "[x]")}, True),
        ({REQUIREMENTS: kiro_requirements("other", "words")}, True),
        ({REQUIREMENTS: kiro_requirements("a")}, False),
        ({DESIGN: SPEC[DESIGN].replace("1.1", "1.2")}, False),
        ({DESIGN: SPEC[DESIGN].replace("Property 1", "Property 2")}, False),
        ({".kiro/specs/other/tasks.md": "- [ ] 1. Lend\n"}, False),
    ],
)
def test_links_are_kept_only_while_every_id_means_the_same(edit, is_alike):
    assert files_of(SPEC, Memo()).links_like(files_of(SPEC | edit, Memo())) == is_alike


def test_a_project_with_no_tests_loads_nothing_that_reads_them(tmp_path):
    write_files(tmp_path, SPEC)
    command = [sys.executable, "-X", "importtime", "-m", "zaip_lint", "check", "--no-cache"]
    imported = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    assert "analysis.test_files" in imported
    for module in ("citation_linking", "spec_names", "analysis.covers", "other_languages", "tree_sitter"):
        assert module not in imported
