import json
import re
import subprocess
import sys
from hashlib import sha256

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from benchmarks.generate import generate
from tests.support import CHECKOUT, shared


def contents(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()
    }


def load(path):
    return YAML(typ="safe").load(path.read_bytes())


@pytest.mark.parametrize("size", [100, 101, 777])
def test_a_project_has_its_size_and_every_kind(tmp_path, size):
    project = generate(tmp_path, size)
    assert len(contents(tmp_path)) == size
    kinds = "change decision evidence execution lesson prd release run spec task validation"
    assert {path.split("/")[2] for path in project.records} == set(kinds.split())
    assert {path.rpartition(".")[2] for path in project.records} == {"md", "yaml", "jsonl"}


def test_the_seed_alone_decides_the_bytes(tmp_path):
    first, again, other = (
        contents(generate(tmp_path / str(n), 100, seed=seed).root) for n, seed in enumerate([1, 1, 2])
    )
    assert first == again != other


def test_reports_are_pinned_by_their_hashes(tmp_path):
    records = generate(tmp_path, 100).records
    validations = [load(tmp_path / path) for path in records if "/validation/" in path]
    reports = [each["report"] for each in validations if "report" in each]
    assert reports
    for report in reports:
        assert sha256((tmp_path / report["path"]).read_bytes()).hexdigest() == report["sha256"]


def test_the_published_schema_takes_every_record_of_the_yaml_variant(tmp_path):
    schema = shared("corpus/zaip/published/.zaip-aios/schemas/contracts.schema.json")
    validator = Draft202012Validator(json.loads(schema.read_bytes()))
    records = generate(tmp_path, 100, variant="yaml").records
    assert len(records) == 100
    for path in records:
        validator.validate(load(tmp_path / path))


def test_each_record_of_the_dangling_variant_cites_a_missing_id_of_its_own(tmp_path):
    records = generate(tmp_path, 100, variant="dangling").records
    files = contents(tmp_path)
    missing = [re.findall(rb"-9\d{5}\b", files[path]) for path in records]
    assert all(len(found) == 1 for found in missing)
    assert len({found[0] for found in missing}) == len(records)


def test_the_command_writes_over_nothing(tmp_path):
    command = [sys.executable, "-m", "benchmarks.generate", tmp_path, "--files", "100"]
    assert subprocess.run(command, cwd=CHECKOUT, capture_output=True).returncode == 0
    before = contents(tmp_path)
    again = subprocess.run([*command, "--seed", "9"], cwd=CHECKOUT, capture_output=True, encoding="utf-8")
    assert (again.returncode, len(before)) == (2, 100)
    assert "not an empty folder" in again.stderr
    assert contents(tmp_path) == before
