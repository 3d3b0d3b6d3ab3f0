"""Cached citations stand while the specs' signature does, so it must change with what any ID means."""

from random import Random

import pytest

from tests.proof.projects import FORMATS, KIRO, kiro_requirements
from tests.support import registry
from zaip_lint.analysis.specs import specs
from zaip_lint.engine.job import Job, Options
from zaip_lint.engine.pipeline import open_project
from zaip_lint.model.memo import Memo
from zaip_lint.sources.memory import MemorySource

WITH_PROPERTIES = {
    KIRO.spec: kiro_requirements("WHEN asked THE shed SHALL lend", "THE shed SHALL log"),
    ".kiro/specs/shed/design.md": "### Property 1: Lends\n\n**Validates: Requirements 1.1**\n",
}
PROJECTS = {"kiro with properties": WITH_PROPERTIES} | {one.name: one.open_files for one in FORMATS}


def one_character_edits(files):
    random = Random(0)
    for path, text in files.items():
        digits = [index for index, character in enumerate(text) if character.isdigit()]
        for index in (*digits, *random.choices(range(len(text)), k=40)):
            yield files | {path: f"{text[:index]}2{text[index + 1 :]}"}


@pytest.mark.parametrize("name", PROJECTS)
def test_specs_with_one_signature_give_each_id_one_meaning(name):
    meanings = {}
    for files in (PROJECTS[name], *one_character_edits(PROJECTS[name])):
        source = MemorySource({path: text.encode() for path, text in files.items()})
        project = open_project(Job(source=source, options=Options(allow_empty=True)), registry(), Memo())
        for one in specs(project).values():
            assert meanings.setdefault(one.signature, one._targets) == one._targets
    assert len(meanings) > 1
