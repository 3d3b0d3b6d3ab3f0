import json
import subprocess
import sys

import pytest

from tests.reports.results import SAFE_FIX, finding, place, related, result
from zaip_lint.model.result import NotChecked
from zaip_lint.reports.formats import render


def test_json():
    run = result(
        finding(help="did you mean REQ-8?", related=(related(path="b.md"),), fix=SAFE_FIX),
        not_checked=(NotChecked("coverage/below-gate", "no report"),),
        prefix="shop/",
    )
    assert json.loads(render("json", run)) == {
        "version": 1,
        "findings": [
            {
                "rule": "trace/unknown-reference",
                "severity": "high",
                "subject": "TASK-1",
                "message": "TASK-1 cites REQ-9, which does not exist",
                "help": "did you mean REQ-8?",
                "path": "TASK-1.md",
                "line": 8,
                "column": 19,
                "end_line": 8,
                "end_column": 24,
                "related": [{"path": "b.md", "line": 8, "column": 19, "message": "first defined here"}],
                "fixable": True,
                "fingerprint": "f1",
            }
        ],
        "not_checked": [{"rule": "coverage/below-gate", "reason": "no report"}],
        "summary": {
            "files": 31,
            "records": 40,
            "suppressed": 0,
            "info": 0,
            "warning": 0,
            "high": 1,
            "critical": 0,
        },
    }


def test_json_keys_that_appear_only_when_they_apply():
    run = result(not_checked=(NotChecked("trace/cycle", "odd dag", "EXEC-1"),), preexisting=0, notes=("hm",))
    report = json.loads(render("json", run))
    assert report["not_checked"] == [{"rule": "trace/cycle", "reason": "odd dag", "subject": "EXEC-1"}]
    assert report["summary"]["preexisting"] == 0
    assert report["notes"] == ["hm"]


def test_gitlab():
    assert json.loads(render("gitlab", result(finding(help="add it"), prefix="shop/"))) == [
        {
            "description": "TASK-1 cites REQ-9, which does not exist; help: add it",
            "check_name": "trace/unknown-reference",
            "fingerprint": "shop/f1",
            "severity": "major",
            "location": {"path": "shop/TASK-1.md", "lines": {"begin": 8}},
        }
    ]
    assert render("gitlab", result()) == "[]\n"


def test_gitlab_severities():
    report = json.loads(render("gitlab", result(*map(finding, ["info", "warning", "high", "critical"]))))
    assert [item["severity"] for item in report] == ["info", "minor", "major", "critical"]


def test_a_path_above_the_root_is_given_from_the_top_level():
    run = result(finding(location=place("../lcov.info")), prefix="apps/shop/")
    assert json.loads(render("gitlab", run))[0]["location"]["path"] == "apps/lcov.info"


@pytest.mark.parametrize(("name", "other"), [("text", "sarif"), ("json", "text"), ("github", "sarif")])
def test_a_format_loads_no_other_and_no_slow_library(name, other):
    script = f"""
import sys
from zaip_lint.model.result import Result
from zaip_lint.reports.formats import render
render({name!r}, Result(findings=(), not_checked=(), rules=(), files=0, records=0, suppressed=0))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert not {"rich", "click", "jinja2", f"zaip_lint.reports.{other}"} & set(loaded)
