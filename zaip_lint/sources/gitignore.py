"""A .gitignore file, for a walk that judges each folder before entering it, as git does."""

import re
from contextlib import suppress

from pathspec import GitIgnoreSpec

# pathspec also matches whatever lies below a match, so `!docs` would bring back an ignored `docs/a.log`.
# Ending both the patterns and the path with a character that no name has ties a match to the last name.
_END = "\0"
_TRAILING_SPACE = re.compile(r"(?<!\\) +$")


class IgnoreFile:
    def __init__(self, location: bytes) -> None:
        self._files, self._folders = GitIgnoreSpec([]), GitIgnoreSpec([])
        with suppress(OSError), open(location, encoding="utf-8-sig", errors="surrogateescape") as lines:
            for line in lines:
                with suppress(ValueError):  # To git, a malformed pattern matches nothing.
                    self._add(_TRAILING_SPACE.sub("", line.rstrip("\n")))

    def ignores(self, path: str) -> bool | None:
        """The verdict on a file or, with a final `/`, a folder; None when no pattern names it."""
        patterns = self._folders if path.endswith("/") else self._files
        return patterns.check_file(path.removesuffix("/") + _END).include

    def _add(self, line: str) -> None:
        pattern = line.removesuffix("/")
        if pattern.endswith("/**"):
            pattern += "/*"
        compiled = GitIgnoreSpec.from_lines([pattern + _END])
        self._folders += compiled
        if not line.endswith("/"):
            self._files += compiled
