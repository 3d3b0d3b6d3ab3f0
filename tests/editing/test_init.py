import pytest

from tests.editing.support import files, installed, succeeds
from tests.support import CHECKOUT, commit, edit, found, git, program, record, shop, write
from zaip_lint.editing.page import Page

HOOKS = ".pre-commit-config.yaml"
OTHER = "- repo: meta\n  hooks:\n  - id: identity # mine\n"


def hooks(root):
    return [
        hook for repo in Page(HOOKS, (root / HOOKS).read_bytes()).value["repos"] for hook in repo["hooks"]
    ]


def install_hook(root):
    program("sh")
    done = installed(root, "sh", "-c", "pre-commit install")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("in_git", [True, False])
def test_an_empty_folder_becomes_a_project_that_passes(tmp_path, in_git):
    root = tmp_path / "no: 1 #a"
    root.mkdir()
    if in_git:
        git(root, "init", "-q")
    assert "+++ b/.zaip-aios/config.yaml" in succeeds(root, "init", "--dry-run").stdout
    assert files(root) == {}
    succeeds(tmp_path, "init", "--root", root)
    made = files(root)
    assert (set(made), found(root)) == ({".zaip-aios/config.yaml", ".gitignore", HOOKS}, [])
    assert "nothing to add" in succeeds(root, "init").stdout
    assert files(root) == made


@pytest.mark.parametrize(
    "existing",
    [
        {".kiro/specs/cart/tasks.md": "- [ ] 1. Build it\n"},
        {
            ".specify/memory/constitution.md": "# Rules\n",
            "specs/001-cart/spec.md": "- **FR-001**: It MUST add\n",
        },
        {"openspec/specs/cart/spec.md": "## Purpose\n\nA cart.\n\n## Requirements\n"},
        {".kiro/steering/product.md": "A shop.\n"},
    ],
)
def test_a_project_in_another_format_gets_no_zaip_files(tmp_path, existing):
    commit(write(tmp_path, existing))
    succeeds(tmp_path, "init")
    assert set(files(tmp_path)) == {*existing, HOOKS}
    succeeds(tmp_path, *hooks(tmp_path)[0]["entry"].split()[1:])


@pytest.mark.parametrize(
    "before",
    [f"repos:\n{OTHER}ci: {{}}\n", f"repos:\n{OTHER}".replace("\n", "\r\n  ").rstrip(), "# mine\n", "ci: {}"],
)
def test_what_is_there_is_only_added_to(root, before):
    write(root, {HOOKS: before, ".gitignore": "dist\r\n/.zaip-aios/local-data"})
    succeeds(root, "init")
    after = files(root)
    assert set(before.splitlines()) < set(after[HOOKS].decode().splitlines())
    assert hooks(root)[-1]["entry"] == "zaip-lint check --staged"
    assert after[".gitignore"] == b"dist\r\n/.zaip-aios/local-data\r\n.agents/projections/runtime/\r\n"


@pytest.mark.parametrize("before", ["repos: [] # none\nci: {}\n", "repos:"])
def test_an_empty_list_of_hooks_is_filled(root, before):
    succeeds(write(root, {HOOKS: before}), "init")
    assert [hook["id"] for hook in hooks(root)] == ["zaip-lint"]


@pytest.mark.parametrize("before", ["repos: [{repo: meta, hooks: []}]\n", "repos: [\n", "- a\n"])
def test_a_configuration_that_cannot_be_extended_is_left_and_the_entry_is_shown(root, before):
    done = succeeds(write(root, {HOOKS: before}), "init")
    assert ((root / HOOKS).read_text(), "- repo: local" in done.stderr) == (before, True)


def test_nothing_is_written_above_the_root(tmp_path):
    root = shop(tmp_path / "my app")
    commit(tmp_path)
    assert "zaip-lint check --staged '--root=my app'" in succeeds(root, "init").stderr
    assert git(tmp_path, "status", "--porcelain") == '?? "my app/.gitignore"'


def test_the_hook_lets_old_findings_pass_and_stops_new_ones(root):
    edit(record(root, "TASK-0004"), "REQ-PAY-002", "REQ-PAY-404")
    commit(root)
    succeeds(root, "init")
    install_hook(root)
    git(root, "add", "-A")
    done = installed(root, "git", "commit", "-m", "adopt")
    assert (done.returncode, "pre-existing" in done.stdout) == (0, True), done.stdout
    record(root, "CHG-0002").unlink()
    done = installed(root, "git", "commit", "-am", "break")
    assert (done.returncode, "CHG-0002, which does not exist" in done.stdout) == (1, True), done.stdout


def test_the_published_fix_hook_mends_and_stops_the_commit(root):
    published = Page("hooks.yaml", (CHECKOUT / ".pre-commit-hooks.yaml").read_bytes()).value
    [hook] = [{**hook, "language": "system"} for hook in published if hook["id"] == "zaip-lint-fix"]
    commit(write(root, {HOOKS: repr({"repos": [{"repo": "local", "hooks": [hook]}]})}))
    install_hook(root)
    edit(record(root, "CHG-0003"), "[TASK-0004]", "[] # mine")
    assert installed(root, "git", "commit", "-am", "break").returncode == 1
    assert "[TASK-0004] # mine" in record(root, "CHG-0003").read_text()
    assert installed(root, "git", "commit", "-am", "mended").returncode == 0
