"""A file's SHA-256, as it is and as it would be with LF line ends and no BOM."""

import hashlib
import re
from codecs import BOM_UTF8
from typing import IO

from msgspec import Struct

_CHUNK = 256 * 1024


class Digest(Struct, frozen=True, array_like=True, gc=False):
    """In lower-case hex. A file that holds a NUL is no text, so its two hashes are the same."""

    exact: str
    normalised: str

    def matches(self, sha256: str) -> bool:
        return parse_sha256(sha256) in (self.exact, self.normalised)


def parse_sha256(text: str) -> str | None:
    """The 64 digits in lower case, whether or not `sha256:` stands before them."""
    found = re.fullmatch(r"(?:sha256:)?([0-9a-f]{64})", text.strip().lower())
    return found[1] if found else None


def digest(stream: IO[bytes]) -> Digest:
    """Hash the rest of a buffered stream, in constant memory."""
    exact = hashlib.sha256()
    # Until the two would differ, which in most files is never, one hash serves for both.
    normalised = None
    is_text = True
    ignored = BOM_UTF8
    while chunk := stream.read(_CHUNK):
        is_text = is_text and b"\0" not in chunk
        if is_text:
            clean = chunk.removeprefix(ignored)
            if b"\r" in clean:
                clean = clean.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
            if normalised is None and clean != chunk:
                normalised = exact.copy()
            if normalised is not None:
                normalised.update(clean)
            ignored = b"\n" if chunk.endswith(b"\r") else b""
        exact.update(chunk)
    return Digest(exact.hexdigest(), (normalised if is_text and normalised else exact).hexdigest())
