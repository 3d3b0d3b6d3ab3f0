from collections.abc import Iterable

from zaip_lint.model.errors import LintError


class Globs:
    """Path patterns as in `.gitignore`: a folder covers what is in it.

    With `anchored`, a pattern that has no slash is still taken from the root instead of at any depth.
    """

    def __init__(self, patterns: Iterable[str], *, anchored: bool = False) -> None:
        lines = [
            _from_root(pattern) if anchored or pattern.startswith("./") else pattern for pattern in patterns
        ]
        self._spec = None
        if lines:
            from pathspec import GitIgnoreSpec

            try:
                self._spec = GitIgnoreSpec.from_lines(lines)
            except ValueError as error:
                raise LintError(f"not a valid path pattern: {error}") from error

    def match(self, path: str) -> bool:
        return self._spec is not None and self._spec.match_file(path)

    def select(self, paths: Iterable[str]) -> list[str]:
        return [] if self._spec is None else [path for path in paths if self._spec.match_file(path)]


def _from_root(pattern: str) -> str:
    relative = pattern.removeprefix("./").lstrip("/")
    return "/**" if relative in ("", ".") else f"/{relative}"
