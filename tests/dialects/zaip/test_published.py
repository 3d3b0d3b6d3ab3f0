"""ZAIP's own published files, and the two promises about its contract schema."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tests.support import checked, project_of, result_of, shared

LOCK = {
    "lock_version": 2,
    "framework": {},
    "layout": {"version": 3},
    "resolved_profile": {},
    "managed_files": {},
}
PLAN = {"schema_version": 2, "revision": 1, "title": "t", "status": "draft"}
VALID = {
    "ProjectConfig": {"schema_version": 1, "project": {}, "stack": {}, "clients": {}, "tracking": {}},
    "FrameworkLock": LOCK,
    "PRD": {**PLAN, "id": "PRD-1", "problem": "p"},
    "SPEC": {**PLAN, "id": "SPEC-1", "objective": "o"},
    "Task": {"schema_version": 2, "id": "TASK-1", "change_id": None, "status": "todo", "requirement_ids": []},
    "Change": {"schema_version": 2, "id": "CHG-1", "status": "todo", "source": "s", "task_ids": []},
    "Execution": {"schema_version": 2, "id": "EXEC-1", "origin": "o", "status": "todo", "dag": {}},
    "Run": {
        "schema_version": 2,
        "run_id": "RUN-1",
        "phase": "planning",
        "entrypoint": "e",
        "storage_mode": "s",
    },
    "Decision": {
        "schema_version": 2,
        "id": "DEC-AI-1",
        "scope_type": "s",
        "origin": "ai",
        "decision": "d",
        "reason": "r",
    },
}
PATHS = {"ProjectConfig": ".zaip-aios/config.yaml", "FrameworkLock": ".zaip-aios/framework.lock.yaml"}


def is_text(value):
    return isinstance(value, str | int | float) and not isinstance(value, bool)


def is_id(value):
    return value is None or isinstance(value, str)


def is_ids(value):
    return is_id(value) or (isinstance(value, list) and all(isinstance(item, str) for item in value))


def is_optional_text(value):
    return value is None or is_text(value)


def is_texts(value):
    return is_optional_text(value) or (isinstance(value, list) and all(map(is_text, value)))


# The fields that we interpret, and the values that can mean something there.
MEANINGFUL = {
    **dict.fromkeys(("status", "revision", "phase", "entrypoint"), is_text),
    **dict.fromkeys(("change_id", "spec_id", "prd_id", "squad_id", "task_id"), is_id),
    **dict.fromkeys(("requirement_ids", "acceptance_ids", "task_ids", "depends_on", "supersedes"), is_ids),
    **dict.fromkeys(("risk", "author", "final_commit", "work_type", "scope_id"), is_optional_text),
    **dict.fromkeys(("write_scopes", "sensitivities"), is_texts),
    **dict.fromkeys(("rework", "execution"), lambda value: value is None or isinstance(value, dict)),
}

SAMPLES = [
    None,
    True,
    0,
    1,
    2,
    3,
    2.0,
    2.5,
    "",
    " ",
    "2",
    "x",
    "TASK-9",
    "DEC-1",
    "task-1",
    [],
    ["x"],
    [7],
    {},
]
SAMPLES += [{"version": 3}, {"version": 4}, {"x": [None]}]
scalars = st.none() | st.booleans() | st.integers(-3, 9) | st.text("aZ-1 é", max_size=4)
values = st.sampled_from(SAMPLES) | st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def published():
    path = shared("corpus/zaip/published/.zaip-aios/schemas/contracts.schema.json")
    return {kind["title"]: Draft202012Validator(kind) for kind in json.loads(path.read_bytes())["oneOf"]}


def assert_both_promises(published, kind, record):
    path = PATHS.get(kind, f".agents/records/{kind.lower()}/2026/03/record.yaml")
    findings = result_of({path: json.dumps(record)}, select=("contract", "syntax")).findings
    rejected = any(finding.rule == "contract/invalid" for finding in findings)
    meaningful = MEANINGFUL | ({"origin": is_text} if kind == "Decision" else {})
    if not published[kind].is_valid(record):
        assert rejected, record
    elif all(meaningful[key](value) for key, value in record.items() if key in meaningful):
        assert not rejected, findings


@pytest.mark.parametrize("kind", VALID)
def test_each_key_removed_or_changed(published, kind):
    valid = VALID[kind]
    assert published[kind].is_valid(valid)
    for key in valid:
        assert_both_promises(published, kind, {name: valid[name] for name in valid if name != key})
        for value in SAMPLES:
            # Another kind's prefix makes it a record of that kind.
            if (key, value) != ("id", "TASK-9"):
                assert_both_promises(published, kind, {**valid, key: value})


@settings(max_examples=400)
@given(kind=st.sampled_from(list(VALID)), data=st.data())
def test_generated_records(published, kind, data):
    keys = st.sampled_from(sorted({*VALID[kind], *MEANINGFUL, "notes", "title", "dag", "source"}))
    record = {**VALID[kind], **data.draw(st.dictionaries(keys, values, max_size=3))}
    if record.get("id") != "TASK-9":
        assert_both_promises(published, kind, record)


def test_the_published_files_are_all_read_and_give_no_finding():
    root = shared("corpus/zaip/published")
    assert checked(root, "--root", root)["findings"] == []
    kinds = Counter(node.kind for node in project_of(root).graph.nodes)
    assert kinds == {"Requirement": 10, "criterion": 59, "requirement document": 3, "agent": 8, "squad": 1}


def test_the_shared_example_gives_no_finding():
    assert checked(shared("example"), "--root", shared("example"))["findings"] == []
