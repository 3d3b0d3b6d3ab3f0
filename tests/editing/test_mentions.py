import pytest

from tests.editing.support import RECORDS, files
from tests.support import SHOP
from zaip_lint.editing.mentions import id_at, occurrences
from zaip_lint.engine.job import Job
from zaip_lint.engine.pipeline import open_project
from zaip_lint.engine.registry import load_registry
from zaip_lint.model.anchor import Span
from zaip_lint.model.memo import Memo
from zaip_lint.sources.memory import MemorySource

TASK = f"{RECORDS}/task/2026/03/TASK-0009.md"
TEXT = """\ufeff---\r
schema_version: 2\r
id: TASK-0009\r
change_id: CHG-0404\r
status: draft\r
requirement_ids: []\r
spec_id: "SPEC-0001@1"\r
---\r
🛒 **SPEC-0001**, not SPEC-00012, OLD-SPEC-0001, SPEC-0001-2 or https://a.example/SPEC-0001.\r
"""


def project_of(contents):
    return open_project(Job(source=MemorySource(contents)), load_registry(), Memo())


@pytest.fixture(scope="module")
def project():
    return project_of({**files(SHOP), TASK: TEXT.encode(), "notes.md": b"See AC-PAY-001-02."})


def test_occurrences_are_the_id_alone(project):
    found = occurrences(project, project.graph.named("SPEC-0001")[0])
    here = [(each.span, each.use) for each in found if each.path == TASK]
    assert here == [(Span(7, 11, 7, 20), "link"), (Span(9, 5, 9, 14), "mention")]
    assert [each.span for each in found if each.use == "definition"] == [Span(3, 5, 3, 14)]
    assert [each.span.line for each in found if each.path.endswith("RUN-0001.jsonl")] == [1]


@pytest.mark.parametrize(
    ("path", "line", "column", "id"),
    [
        (TASK, 3, 5, "TASK-0009"),
        (TASK, 7, 20, "SPEC-0001"),
        (TASK, 9, 9, "SPEC-0001"),
        (TASK, 9, 4, None),
        (TASK, 9, 24, None),
        (TASK, 9, 40, None),
        (TASK, 99, 1, None),
        ("notes.md", 1, 9, "AC-PAY-001-02"),
        ("absent.md", 1, 1, None),
    ],
)
def test_the_node_at_a_position(project, path, line, column, id):
    reference = id_at(project, path, line, column)
    assert (reference and reference.node.id) == id


def test_a_link_that_does_not_resolve_is_found_too(project):
    reference = id_at(project, TASK, 4, 13)
    assert (reference.id, reference.node, reference.edge.link.field) == ("CHG-0404", None, "change_id")


def test_a_bare_number_is_no_mention():
    requirements = "### Requirement 2\n\n#### Acceptance Criteria\n\n1. WHEN asked THEN it SHALL answer\n"
    tasks = "- [ ] 2. Build\n- [ ] 2.1 Use version 2.1\n  - _Requirements: 2.1_\n"
    folder = ".kiro/specs/cart"
    project = project_of(
        {f"{folder}/requirements.md": requirements.encode(), f"{folder}/tasks.md": tasks.encode()}
    )
    criterion = id_at(project, f"{folder}/tasks.md", 3, 21).node
    assert [(each.span.line, each.use) for each in occurrences(project, criterion)] == [
        (5, "definition"),
        (3, "link"),
    ]
    assert id_at(project, f"{folder}/tasks.md", 2, 24) is None
