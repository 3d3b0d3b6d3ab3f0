import hashlib

import pytest

from tests.support import checked, commit, edit, found, git, run, shop, write

CORE, FLAT = ".agents/rules/zaip/core.md", ".agents/rules/core.md"
LOCK = ".zaip-aios/framework.lock.yaml"


def flatten(root, locked_flat):
    write(shop(root), {FLAT: (root / CORE).read_bytes(), CORE: None, "zaip-lint.toml": ""})
    if locked_flat:
        edit(root / LOCK, CORE, FLAT)
    return root


@pytest.mark.parametrize("locked_flat", [False, True])
def test_an_intact_framework_rule_moves_home(tmp_path, locked_flat):
    missing = [] if locked_flat else ["ownership/managed-file-drift framework.lock.yaml:6:3"]
    assert found(flatten(tmp_path, locked_flat)) == ["ownership/misplaced-rule core.md:2:5", *missing]
    run(tmp_path, "check", "--fix")
    assert found(tmp_path) == []
    assert (tmp_path / CORE).exists()


def test_an_edited_framework_rule_is_not_moved(tmp_path):
    edit(flatten(tmp_path, locked_flat=False) / FLAT, "Read", "Skip")
    findings = checked(tmp_path)["findings"]
    assert [(f["rule"], f["fixable"]) for f in findings] == [
        ("ownership/misplaced-rule", False),
        ("ownership/managed-file-drift", False),
    ]


def test_a_rule_moves_to_the_project_but_never_over_a_different_file(tmp_path):
    write(shop(tmp_path), {".agents/rules/style.md": "# Style\n", ".agents/rules/money.md": "# Other\n"})
    run(tmp_path, "check", "--fix")
    assert found(tmp_path) == ["ownership/misplaced-rule money.md:1:1"]
    assert (tmp_path / ".agents/rules/project/style.md").read_bytes() == b"# Style\n"


@pytest.mark.parametrize("windows_side", ["file", "lock"])
def test_drift_in_line_ends_alone_is_info(tmp_path, windows_side):
    plain = (shop(tmp_path) / CORE).read_bytes()
    windows = b"\xef\xbb\xbf" + plain.replace(b"\n", b"\r\n")
    if windows_side == "file":
        write(tmp_path, {CORE: windows})
    else:
        edit(tmp_path / LOCK, hashlib.sha256(plain).hexdigest(), hashlib.sha256(windows).hexdigest())
    [finding] = checked(tmp_path, "--select", "ownership")["findings"]
    assert (finding["rule"], finding["severity"]) == ("ownership/managed-file-drift", "info")


@pytest.mark.parametrize("folder", [".agents/projections/runtime", ".zaip-aios/local-data"])
@pytest.mark.parametrize("source", [(), ("--staged",)])
def test_local_data_is_a_fault_once_git_tracks_it(tmp_path, folder, source):
    commit(write(shop(tmp_path), {f"{folder}/.gitkeep": "", f"{folder}-notes.txt": ""}))
    write(tmp_path, {f"{folder}/state.json": "{}"})
    assert found(tmp_path, *source) == []
    write(tmp_path, {".gitignore": f"{folder}/\n"})
    git(tmp_path, "add", "-f", folder)
    assert found(tmp_path, *source) == ["layout/tracked-local-data state.json:1:1"]
