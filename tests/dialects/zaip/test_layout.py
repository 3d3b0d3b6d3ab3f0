"""Which files ZAIP takes by their paths, and what linking makes of their folders and statuses."""

import pytest

from tests.support import edit, project_of, record, shop, write
from zaip_lint.api import Listing, Settings
from zaip_lint.dialects.zaip import layout

MONTH = ".agents/records/task/2026/03/"


@pytest.mark.parametrize(
    ("name", "is_claimed"),
    [
        ("TASK-2.yaml", True),
        ("TASK-2-send-receipts.md", True),
        ("task-2.MD", True),
        ("TASK-2-node.js.md", True),
        ("TASK-2.Review.MD", True),
        ("TASK-1.review.md", False),
        ("TASK-1.Review.MD", False),
        ("TASK-2.junit.xml", False),
        ("TASK-2.md/notes.txt", False),
        (".TASK-2.md", False),
        (".TASK-2.review.md", False),
        ("README.md", False),
    ],
)
def test_a_file_beside_a_record(name, is_claimed):
    listing = Listing([f"{MONTH}TASK-1.md", MONTH + name], Settings())
    assert (MONTH + name in layout.claim(listing)) == is_claimed


@pytest.mark.parametrize(
    ("folder", "is_legacy"),
    [(f"{MONTH}05/", True), (".agents/data/", True), (".agents/records/task/2026/04/", False)],
)
def test_only_a_legacy_copy_gives_way(tmp_path, folder, is_legacy):
    root = shop(tmp_path)
    write(root, {f"{folder}TASK-0001.md": record(root, "TASK-0001").read_text(encoding="utf-8")})
    assert len(project_of(root).graph.duplicates) == (0 if is_legacy else 1)


@pytest.mark.parametrize(("retired", "is_live"), [("pending", False), ("shelved", True)])
def test_a_status_of_proof_may_be_configured_as_retired(tmp_path, retired, is_live):
    root = shop(tmp_path)
    edit(record(root, "VAL-0001"), "status: approved", "status: pending")
    write(root, {"zaip-lint.toml": f'[status]\nretired = ["{retired}"]\n'})
    proof = project_of(root).graph.find("VAL-0001", layout.SCOPE)
    assert (proof.live, proof.invalid) == (is_live, ())
