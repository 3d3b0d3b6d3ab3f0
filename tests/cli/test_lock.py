import hashlib

import pytest

from tests.support import commit, edit, found, run, shop, write

LOCK = ".zaip-aios/framework.lock.yaml"
A, B, GONE = (f".agents/rules/zaip/{name}.md" for name in ("a", "b", "gone"))
HEAD = "# ours\nlock_version: 2\nframework: {}\nlayout: {version: 3}\nresolved_profile: {}\nmanaged_files:"
HASH_A, HASH_B = (hashlib.sha256(text).hexdigest() for text in (b"# A\n", b"# B\n"))
OLD = "0f" * 32


def locked(root, entries, rules=None, line_end="\n"):
    lock = (HEAD + entries).replace("\n", line_end)
    done = run(write(root, {LOCK: lock, **(rules or {A: "# A\n", B: "# B\n"})}), "lock")
    assert done.exit_code == 0, done.stderr
    return (root / LOCK).read_bytes().decode().removeprefix(HEAD.replace("\n", line_end))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (" {} # none\n", f" # none\n  {A}: sha256:{HASH_A}\n  {B}: sha256:{HASH_B}\n"),
        (
            f"\n    '{A}': \"{OLD}\"  # first\n# end\nx: 1\n",
            f"\n    '{A}': \"{HASH_A}\"  # first\n    '{B}': \"{HASH_B}\"\n# end\nx: 1\n",
        ),
        (
            f"\n  {A}:\n    hash: sha256:{OLD}\n    owner: zaip",
            f"\n  {A}:\n    hash: sha256:{HASH_A}\n    owner: zaip\n  {B}:\n    hash: sha256:{HASH_B}",
        ),
        (f" {{{GONE}: {OLD}, {A}: {HASH_A}}}\n", f" {{{A}: {HASH_A}, {B}: {HASH_B}}}\n"),
        (
            f"\n  {GONE}:\n    sha256: {OLD}\n  # kept\n  {A}:\n  {B}: {{owner: zaip}}\n",
            f"\n  # kept\n  {A}: sha256:{HASH_A}\n  {B}: {{owner: zaip, sha256: {HASH_B}}}\n",
        ),
        (f"\n  {A}: managed\n  {B}: {HASH_B.upper()}\n", f"\n  {A}: managed\n  {B}: {HASH_B.upper()}\n"),
    ],
)
def test_the_lock_keeps_its_style(tmp_path, before, after, line_end):
    assert locked(tmp_path, before, line_end=line_end) == after.replace("\n", line_end)
    assert found(tmp_path) == []


def test_the_last_entry_leaves_an_empty_mapping(tmp_path):
    rules = {".agents/rules/project/ours.md": "# Ours\n"}
    assert locked(tmp_path, f"\n  .agents/rules/project/ours.md: {OLD}\n", rules) == " {}\n"
    assert found(tmp_path) == []


def test_other_managed_files_are_left_alone(tmp_path):
    entries = f"\n  AGENTS.md: {OLD}\n  {A}: {HASH_A}\n"
    assert locked(tmp_path, entries, {A: "# A\r\n", "AGENTS.md": "edited"}) == entries


def test_it_shows_each_hash_that_it_changes_and_a_dry_run_writes_nothing(tmp_path):
    write(tmp_path, {LOCK: f"{HEAD}\n  {A}: {OLD}\n  {GONE}: {OLD}\n", A: "# A\n", B: "# B\n"})
    assert f"+  {A}: {HASH_A}" in run(tmp_path, "lock", "--dry-run").stdout
    assert run(tmp_path.parent, "lock", "--root", tmp_path).stdout.splitlines() == [
        f"changed {A}: {OLD} -> {HASH_A}",
        f"added {B}: {HASH_B}",
        f"removed {GONE}: the file is gone",
        f"wrote {LOCK}",
    ]
    assert run(tmp_path, "lock").stdout.startswith("nothing to change")


def test_a_first_lock_is_valid_and_has_no_project_rule(tmp_path):
    assert run(write(shop(tmp_path), {LOCK: None}), "lock").exit_code == 0
    assert found(tmp_path) == []
    assert "money" not in (tmp_path / LOCK).read_text("utf-8")


def test_the_entry_of_a_misplaced_rule_stays(tmp_path):
    entries = f"\n  {A}: {HASH_A}\n"
    assert locked(tmp_path, entries, {".agents/rules/a.md": "# A\n"}) == entries


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({A: "# Money\n\nKeep amounts as whole cents.\n"}, "the whole text of the project Rule"),
        ({A: "---\nid: RULE-MONEY\n---\nOther.\n"}, "the ID of the project Rule"),
        ({A: "---\nid: [\n---\n"}, "cannot be read"),
        ({A: "# A\n", LOCK: "a: ["}, "cannot be read"),
        ({A: "# A\n", "framework.lock.yaml": f"{HEAD} {{}}\n"}, "two locks"),
        ({A: "# A\n", LOCK: f"{HEAD}\n  {A}: &h {OLD}\nother: *h\n"}, "cannot be edited safely"),
    ],
)
def test_what_cannot_be_locked_is_an_error_that_changes_nothing(tmp_path, files, says):
    before = (write(shop(tmp_path), files) / LOCK).read_bytes()
    done = run(tmp_path, "lock")
    assert (done.exit_code, says in done.stderr) == (2, True), done.stderr
    assert (tmp_path / LOCK).read_bytes() == before


def test_a_lock_that_git_ignores_is_not_replaced(tmp_path):
    commit(write(shop(tmp_path), {".gitignore": "*.lock.yaml\n"}))
    edit(tmp_path / LOCK, "default", "ours")
    assert run(tmp_path, "lock").exit_code == 2
    assert "ours" in (tmp_path / LOCK).read_text("utf-8")
