"""Places in files."""

from msgspec import Struct

Keys = tuple[str | int, ...]


class Span(Struct, frozen=True, array_like=True, order=True, gc=False):
    """A range of text. Lines and columns count from 1, columns in code points; the end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


class Anchor(Struct, frozen=True, array_like=True, gc=False):
    """A file plus a text range or a key path; with neither, the file's first line.

    A key path becomes a span only when a finding needs it. In JSONL its first key is the line's number.
    """

    path: str
    keys: Keys = ()
    span: Span | None = None
    on_key: bool = False

    def at(self, *keys: str | int, on_key: bool = False) -> "Anchor":
        """The place of a value below this one or, with `on_key`, of its key."""
        return Anchor(self.path, self.keys + keys, None, on_key)
