"""Goes through the entries of a tar, a ZIP or a folder, in place and within the limits."""

import bz2
import gzip
import io
import lzma
import os
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from zaip_lint.inputs.errors import ArtifactError, ArtifactLimitError, UnsafeArtifactError
from zaip_lint.model import limits

_COMPRESSIONS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
_DAMAGE = (
    *(tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, ValueError, IndexError, RuntimeError),
)
_SPECIAL = "a device or a pipe"
_LONGEST_PATH = 4096
# What a tar may spend on each member's headers and padding.
_TAR_OVERHEAD = 2048


class Entry(NamedTuple):
    """A regular file can be opened, until the next entry is asked for. A folder has only its path."""

    path: str
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None
    special: str | None = None
    hard_link_to: str | None = None


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turns what the libraries raise for a bad artifact into an error that names it."""
    try:
        yield
    except (OSError, *_DAMAGE) as error:
        if isinstance(error, OSError) and error.strerror:
            raise ArtifactError(name, f"cannot be read: {error.strerror}") from error
        raise ArtifactError(name, f"is a damaged archive ({error}); build it again") from error


def entries(path: Path, name: str) -> Iterator[Entry]:
    """All but the folders, each with a clean relative path."""
    size = 0
    for count, entry in enumerate(_folder(path) if path.is_dir() else _archive(path, name), 1):
        size += entry.size
        _hold_to_limits(name, count, size)
        clean = _safe_path(entry.path, name)
        if entry.open or entry.special:
            yield entry._replace(path=clean)


def clean_path(path: str) -> str:
    # Some Windows tools write backslashes into archives.
    return "/".join(part for part in path.replace("\\", "/").split("/") if part not in ("", "."))


def _safe_path(path: str, name: str) -> str:
    if len(path) > _LONGEST_PATH:
        raise ArtifactLimitError(name, f"has a member whose path is over {_LONGEST_PATH:,} characters long")
    clean = clean_path(path)
    if re.match(r"[/\\]|[A-Za-z]:[/\\]", path) or ".." in clean.split("/"):
        raise UnsafeArtifactError(name, f"has the member {path!r}, which would unpack outside its folder")
    return clean


def _hold_to_limits(name: str, count: int, size: int) -> None:
    if count > limits.MAX_ARCHIVE_MEMBERS:
        raise ArtifactLimitError(name, f"has more than the limit of {limits.MAX_ARCHIVE_MEMBERS:,} members")
    if size > limits.MAX_ARCHIVE_BYTES:
        limit = limits.MAX_ARCHIVE_BYTES / 1024**3
        raise ArtifactLimitError(name, f"unpacks to more than the limit of {limit:g} GiB")


def _folder(root: Path) -> Iterator[Entry]:
    folders = [root]
    for folder in folders:
        for path in sorted(folder.iterdir()):
            relative, status = path.relative_to(root).as_posix(), path.lstat()
            if stat.S_ISDIR(status.st_mode):
                folders.append(path)
                yield Entry(relative)
            elif stat.S_ISREG(status.st_mode):
                yield Entry(relative, status.st_size, partial(_open, path))
            else:
                yield Entry(relative, special=_link(os.readlink(path)) if path.is_symlink() else _SPECIAL)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _link(target: str) -> str:
    return f"a link to {target[:200]!r}"


def _archive(path: Path, name: str) -> Iterator[Entry]:
    # Opening a pipe would wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise ArtifactError(name, "is neither a file nor a folder")
    with path.open("rb") as file:
        start = file.read(tarfile.BLOCKSIZE)
        file.seek(0)
        opener = next((opener for magic, opener in _COMPRESSIONS.items() if start.startswith(magic)), None)
        if start[257:262] == b"ustar":
            yield from _tar(file, name)
        elif start.startswith((b"PK\3\4", b"PK\5\6")):
            yield from _zip(file, name)
        elif opener:
            with opener(file) as unpacked:
                yield from _tar(unpacked, name)
        else:
            raise ArtifactError(name, "is no npm tarball, sdist, wheel, ZIP, tar or folder")


def _zip(file: IO[bytes], name: str) -> Iterator[Entry]:
    with zipfile.ZipFile(file) as archive:
        members = archive.infolist()
        # A size can be trusted: zipfile reads no further, and then finds the checksum wrong.
        _hold_to_limits(name, len(members), sum(member.file_size for member in members))
        for member in members:
            # The other methods are unpacked without a bound on memory.
            if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ArtifactError(name, f"has {member.filename!r} encrypted, or packed with no deflate")
            if member.filename.endswith(("/", "\\")):
                yield Entry(member.filename)
            elif stat.S_ISLNK(member.external_attr >> 16):
                with archive.open(member) as target:
                    yield Entry(member.filename, special=_link(target.read(200).decode("utf-8", "replace")))
            else:
                yield Entry(member.filename, member.file_size, partial(archive.open, member))


_LONG_HEADERS = (
    tarfile.XHDTYPE,
    tarfile.XGLTYPE,
    tarfile.SOLARIS_XHDTYPE,
    tarfile.GNUTYPE_LONGNAME,
    tarfile.GNUTYPE_LONGLINK,
)


class _TarStream(io.BufferedIOBase):
    """A tar's bytes, forwards only and within bounds: tarfile reads a header whole, however long."""

    def __init__(self, stream: IO[bytes], name: str) -> None:
        self._stream = stream
        self._name = name
        self._position = 0
        self.last_read = b""

    def read(self, size: int | None = -1) -> bytes:
        if size is None or not 0 <= size <= limits.MAX_FILE_BYTES:
            raise _header_too_long(self._name)
        self._hold(self._position)
        self.last_read = self._stream.read(size)
        self._position += len(self.last_read)
        return self.last_read

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = 0) -> int:
        if offset < self._position:
            raise tarfile.ReadError("a header points backwards")
        self._hold(offset)
        self._position = self._stream.seek(offset)
        return self._position

    def _hold(self, offset: int) -> None:
        _hold_to_limits(self._name, 0, offset - _TAR_OVERHEAD * limits.MAX_ARCHIVE_MEMBERS)


def _header_too_long(name: str) -> ArtifactLimitError:
    return ArtifactLimitError(name, f"has a header over {limits.MAX_FILE_BYTES >> 20} MiB long")


def _tar(file: IO[bytes], name: str) -> Iterator[Entry]:
    class Header(tarfile.TarInfo):
        # tarfile's hook for subclasses. Newer Pythons gather a long header in pieces, unseen by the stream.
        def _proc_member(self, archive: tarfile.TarFile) -> Any:
            if self.type in _LONG_HEADERS and self.size > limits.MAX_FILE_BYTES:
                raise _header_too_long(name)
            return super()._proc_member(archive)  # type: ignore[misc]

    stream = _TarStream(file, name)
    with tarfile.open(
        fileobj=stream, mode="r:", tarinfo=Header, encoding="utf-8", errors="backslashreplace"
    ) as archive:
        for member in archive:
            if member.size < 0:
                raise tarfile.ReadError("a size is negative")
            yield _tar_entry(archive, member)
    # tarfile takes any bad header for the end, while other tools go on and unpack what follows.
    if stream.last_read != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError("it is cut off, or a header is wrong")
    # Reading to the very end also verifies the compression's checksum.
    while rest := stream.read(1 << 20):
        if rest.count(0) < len(rest):
            raise UnsafeArtifactError(name, "has more data after its end, which some tools would unpack")


def _tar_entry(archive: tarfile.TarFile, member: tarfile.TarInfo) -> Entry:
    if member.isdir():
        return Entry(member.name)
    if member.isreg():
        return Entry(member.name, member.size, partial(tarfile.ExFileObject, archive, member))
    if member.islnk():
        return Entry(member.name, special=_link(member.linkname), hard_link_to=clean_path(member.linkname))
    return Entry(member.name, special=_link(member.linkname) if member.issym() else _SPECIAL)
