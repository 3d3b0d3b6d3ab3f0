import gzip
import os
import stat
import struct
import tarfile
import zipfile
from hashlib import sha256

import pytest

from tests import archives
from tests.archives import RULE, make_tar, make_zip, tar_member
from tests.support import write
from zaip_lint.inputs.artifact import (
    ArtifactError,
    ArtifactLimitError,
    UnsafeArtifactError,
    read_artifact,
    same_version,
)
from zaip_lint.model import limits

npm_tarball, sdist_and_wheel = archives.npm_tarball, archives.sdist_and_wheel

RULE_HASH = sha256(RULE.encode()).hexdigest()
MAKERS = {
    "tgz": make_tar,
    "tar": lambda path, members: make_tar(path, members, "w"),
    "xz": lambda path, members: make_tar(path, members, "w:xz"),
    "zip": make_zip,
    "folder": lambda path, members: write(path, dict(members)),
}
ARCHIVES = ["tgz", "tar", "zip"]


def read(path):
    return read_artifact(path, "dist/it")


def hashes(members):
    return {path: member.digest.exact for path, member in members.items()}


def test_a_real_npm_tarball(npm_tarball):
    artifact = read(npm_tarball)
    assert artifact.sha256 == sha256(npm_tarball.read_bytes()).hexdigest()
    assert (artifact.top, artifact.version) == ("package", "1.0.0-rc.1")
    assert artifact.has_version("v1.0.0-rc.1")
    assert not artifact.has_version("1.0.0rc1")
    for prefix in ("package/templates/rules", "./templates/rules/"):
        assert hashes(artifact.under(prefix)) == {"core.md": RULE_HASH}


def test_a_real_sdist_and_wheel(sdist_and_wheel):
    for path, top in zip(sdist_and_wheel, ["my_pkg-1.0.0rc1", None], strict=True):
        artifact = read(path)
        assert (artifact.top, artifact.version) == (top, "1.0.0rc1")
        assert artifact.has_version("1.0.0-rc.1")
        assert not artifact.has_version("1.0.0")
        assert hashes(artifact.under("my_pkg/rules")) == {"core.md": RULE_HASH}


@pytest.mark.parametrize("kind", MAKERS)
def test_every_container_reads_alike(tmp_path, kind):
    windows = "\ufeff" + RULE.replace("\n", "\r\n")
    files = [("./top/rules/é.md", windows), ("top/rules2/a", "\0"), ("top/package.json", '{"version": "2"}')]
    artifact = read(MAKERS[kind](tmp_path / "it", files))
    assert (artifact.top, artifact.version, artifact.sha256 is None) == ("top", "2", kind == "folder")
    [(path, member)] = artifact.under("rules").items()
    assert (path, member.digest.normalised) == ("é.md", RULE_HASH)
    assert hashes(artifact.under("rules/é.md")) == {"": sha256(windows.encode()).hexdigest()}
    assert list(artifact.under(".")) == ["package.json", "rules/é.md", "rules2/a"]
    assert artifact.under("rule") == {}
    assert dict(artifact.texts()) == {"top/rules/é.md": RULE, "top/package.json": '{"version": "2"}'}


def test_an_unpacked_folder_is_its_own_top_folder(tmp_path):
    artifact = read(write(tmp_path / "package", {"rules/core.md": RULE, "README.md": ""}))
    assert list(artifact.under("package/rules")) == list(artifact.under("rules")) == ["core.md"]


def test_a_text_too_large_to_read_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10)
    artifact = read(make_zip(tmp_path / "it", [("a", "a" * 10), ("b", "b" * 11)]))
    assert dict(artifact.texts()) == {"a": "a" * 10, "b": None}


@pytest.mark.parametrize(
    ("files", "version"),
    [
        ({"a/package.json": '{"version": "9"}', "a/PKG-INFO": "Version: 1\r\n\r\nVersion: 8"}, "1"),
        ({"package.json": '{"version": "1"}', "fixture/package.json": "{"}, "1"),
        ({"README.md": "", "ui/package.json": '{"version": "9"}'}, None),
    ],
)
def test_only_the_artifacts_own_metadata_counts(tmp_path, files, version):
    assert read(make_tar(tmp_path / "it", files.items())).version == version


@pytest.mark.parametrize("file", [("package.json", '{"version": 1}'), ("PKG-INFO", "Name: a\n")])
def test_damaged_metadata_is_an_error(tmp_path, file):
    with pytest.raises(ArtifactError, match=f"has a damaged '{file[0]}'"):
        read(make_tar(tmp_path / "it", [file]))


def test_versions():
    assert same_version("1.0.0-rc.1", "1.0rc1")
    assert same_version("nightly", "nightly")
    assert not same_version("1.10", "1.1")
    assert not same_version("nightly", "1")


def test_links_and_devices_are_members_that_match_no_file(tmp_path):
    members = [
        ("a", RULE),
        tar_member("hard", type=tarfile.LNKTYPE, linkname="./a"),
        tar_member("soft", type=tarfile.SYMTYPE, linkname="a"),
        tar_member("pipe", type=tarfile.FIFOTYPE),
    ]
    found = read(make_tar(tmp_path / "it", members)).members
    assert {path: (one.special, one.digest.matches(RULE_HASH)) for path, one in found.items()} == {
        "a": (None, True),
        "hard": (None, True),
        "soft": ("a link to 'a'", False),
        "pipe": ("a device or a pipe", False),
    }
    link = zipfile.ZipInfo("soft")
    link.external_attr = stat.S_IFLNK << 16
    assert read(make_zip(tmp_path / "zip", [(link, "a")])).members == {"soft": found["soft"]}


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_a_folder_follows_no_link_and_opens_no_pipe(tmp_path):
    (tmp_path / "loop").symlink_to(".")
    os.mkfifo(tmp_path / "pipe")
    assert [one.special for one in read(tmp_path).members.values()] == ["a link to '.'", "a device or a pipe"]
    with pytest.raises(ArtifactError, match="neither a file nor a folder"):
        read(tmp_path / "pipe")


@pytest.mark.parametrize("kind", ARCHIVES)
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        *((path, "outside its folder") for path in ("../a", "b/../a", "/a", "C:\\a", "..\\a")),
        ("./a", "'a' twice"),
        ("a/b/c", "'a' is no folder"),
    ],
)
def test_an_archive_that_unpacks_unpredictably_is_refused(tmp_path, kind, path, cause):
    with pytest.raises(UnsafeArtifactError, match=cause):
        read(MAKERS[kind](tmp_path / "it", [("a", "1"), (path, "2")]))


def test_the_same_member_twice_is_harmless(tmp_path):
    assert hashes(read(make_tar(tmp_path / "it", [("a", RULE), ("a", RULE)])).members) == {"a": RULE_HASH}


def test_members_hidden_after_the_end_are_refused(tmp_path):
    path = make_tar(tmp_path / "it", [("a", "1")])
    path.write_bytes(path.read_bytes() * 2)
    with pytest.raises(UnsafeArtifactError, match="more data after its end"):
        read(path)


@pytest.mark.parametrize("kind", ARCHIVES)
def test_an_archive_cut_off_anywhere_is_an_error(tmp_path, kind):
    path = MAKERS[kind](tmp_path / "it", [("a", RULE), ("b", RULE)])
    data = path.read_bytes()
    # A plain tar is whole once its first empty block has been read.
    for length in range(0, 5 * 512, 128) if kind == "tar" else range(len(data)):
        path.write_bytes(data[:length])
        with pytest.raises(ArtifactError, match=r"^dist/it is (a damaged archive|no npm tarball)"):
            read(path)


@pytest.mark.parametrize("kind", ["tgz", "zip"])
def test_a_changed_byte_is_an_error_or_changes_no_content(tmp_path, kind):
    path = MAKERS[kind](tmp_path / "it", [("a", RULE)])
    data = path.read_bytes()
    for at in range(len(data)):
        path.write_bytes(data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :])
        try:
            assert hashes(read(path).members) == {"a": RULE_HASH}, at
        except ArtifactError as error:
            assert error.name == "dist/it"


def test_a_missing_artifact(tmp_path):
    with pytest.raises(ArtifactError, match=r"^dist/it cannot be read: "):
        read(tmp_path / "it")


@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize(("limit", "most"), [("MAX_ARCHIVE_MEMBERS", 3), ("MAX_ARCHIVE_BYTES", 6)])
def test_each_limit_at_its_boundary(tmp_path, monkeypatch, kind, limit, most):
    path = MAKERS[kind](tmp_path / "it", [(name, "12") for name in "abc"])
    monkeypatch.setattr(limits, limit, most)
    assert len(read(path).members) == 3
    monkeypatch.setattr(limits, limit, most - 1)
    with pytest.raises(ArtifactLimitError, match="more than the limit"):
        read(path)


@pytest.mark.parametrize(
    ("kind", "cause"),
    [(tarfile.REGTYPE, "limit of 2 GiB"), (tarfile.XHDTYPE, "header over 16 MiB"), (b"Z", "limit of 2 GiB")],
)
def test_a_tar_bomb_is_refused_by_its_header(tmp_path, kind, cause):
    header = tar_member("a", size=3 * 1024**3, type=kind).tobuf()
    with pytest.raises(ArtifactLimitError, match=cause):
        read(write(tmp_path, {"it": gzip.compress(header)}) / "it")


@pytest.mark.parametrize(("size", "cause"), [(3 * 1024**3, "limit of 2 GiB"), (10, "damaged archive")])
def test_a_zip_that_lies_about_a_size(tmp_path, size, cause):
    path = make_zip(tmp_path / "it", [("a", "0" * 1_000_000)])
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, size)
    path.write_bytes(data)
    with pytest.raises(ArtifactError, match=cause):
        read(path)


def test_a_zip_method_without_a_bound_on_memory_is_refused(tmp_path):
    with pytest.raises(ArtifactError, match="no deflate"):
        read(make_zip(tmp_path / "it", [("a", "1")], zipfile.ZIP_BZIP2))
