"""Which syntax a file name promises."""

from posixpath import splitext

_FORMATS = {
    ".yaml": "yaml",
    ".yml": "yaml",
    ".json": "json",
    ".jsonl": "jsonl",
    ".toml": "toml",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "markdown",
}


def format_of(path: str) -> str | None:
    return _FORMATS.get(splitext(path)[1].lower())
