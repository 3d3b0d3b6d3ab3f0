"""The contents of git's blobs, through one process."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from subprocess import Popen
from typing import IO, BinaryIO, cast

from zaip_lint.model.errors import LintError
from zaip_lint.model.limits import MAX_FILE_BYTES
from zaip_lint.sources.git import REFETCH, Repository
from zaip_lint.sources.source import TooLargeError, check_size

# This many requests fit the smallest pipe (4 KiB), so asking never blocks while git waits to answer.
BATCH = 60
_CHUNK = 1024 * 1024
_WORTH_SKIPPING = 4 * MAX_FILE_BYTES


def blob_id_of(content: bytes, digits: int = 40) -> str:
    """The ID that git gives to content, in a repository whose IDs have that many digits."""
    import hashlib

    algorithm = "sha1" if digits == 40 else "sha256"
    return hashlib.new(algorithm, b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()


class Blobs:
    """Starts `git cat-file` at the first request. Between calls no answer is pending, so calls may mix."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._process: Popen[bytes] | None = None
        self._lock = threading.RLock()

    def read(self, ids: Sequence[str]) -> list[bytes | TooLargeError]:
        """Up to `BATCH` blobs, asked for together: waiting for each in turn costs more than reading it."""
        contents: list[bytes | TooLargeError] = []
        with self._lock:
            try:
                while len(contents) < len(ids):
                    self._read_into(contents, ids[len(contents) :])
            except BaseException:
                self.close()
                raise
        return contents

    def open(self, blob: str) -> BinaryIO:
        """A blob of any size, copied aside so that the process is free for the next request."""
        from tempfile import SpooledTemporaryFile

        copy = SpooledTemporaryFile(_CHUNK)  # noqa: SIM115
        with self._lock:
            try:
                answers = self._ask([blob])
                _copy(answers, _size(answers, blob), blob, copy)
            except BaseException as error:
                self.close()
                copy.close()
                if isinstance(error, OSError):
                    raise LintError(f"cannot write a temporary file: {error}; check TMPDIR") from None
                raise
        copy.seek(0)
        return cast(BinaryIO, copy)

    def close(self) -> None:
        with self._lock:
            process, self._process = self._process, None
            if process:
                with suppress(OSError), process:
                    process.kill()

    def _read_into(self, contents: list[bytes | TooLargeError], ids: Sequence[str]) -> None:
        answers = self._ask(ids)
        for blob in ids:
            size = _size(answers, blob)
            try:
                check_size(size)
            except TooLargeError as error:
                contents.append(error)
                if size > _WORTH_SKIPPING:
                    self.close()
                    return
                _copy(answers, size, blob, None)
            else:
                contents.append(_take(answers, size, blob))
                _take(answers, 1, blob)

    def _ask(self, ids: Sequence[str]) -> IO[bytes]:
        self._process = self._process or self._repository.start("cat-file", "--batch", quiet=True)
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        with suppress(OSError):  # If git has died, the missing answer says so.
            requests.write("\n".join([*ids, ""]).encode("ascii"))
            requests.flush()
        return answers


def _size(answers: IO[bytes], blob: str) -> int:
    header = answers.readline().split()
    if len(header) != 3:
        raise _missing(blob)
    return int(header[2])


def _take(answers: IO[bytes], size: int, blob: str) -> bytes:
    content = answers.read(size)
    if len(content) != size:
        raise _missing(blob)
    return content


def _copy(answers: IO[bytes], size: int, blob: str, into: IO[bytes] | None) -> None:
    for done in range(0, size, _CHUNK):
        chunk = _take(answers, min(_CHUNK, size - done), blob)
        if into is not None:
            into.write(chunk)
    _take(answers, 1, blob)


def _missing(blob: str) -> LintError:
    return LintError(f"git cannot read the object {blob}; {REFETCH}; otherwise run `git fsck`")
