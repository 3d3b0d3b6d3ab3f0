"""Reads the files that a dialect claims, each at most once for its content."""

from collections.abc import Callable, Sequence

from zaip_lint.engine.registry import blamed
from zaip_lint.model.finding import Finding
from zaip_lint.model.memo import Memo
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Reading
from zaip_lint.parsing.problems import ParseError
from zaip_lint.plugin.dialect import Dialect
from zaip_lint.plugin.file import File
from zaip_lint.sources.source import Source, UnreadableError

# Told how many files have been read, and how many are to be.
Progress = Callable[[int, int], None]


def read_files(
    dialect: Dialect, paths: Sequence[str], source: Source, memo: Memo, progress: Progress | None = None
) -> dict[str, Reading[Node]]:
    """The readings of the files that the dialect accepts, in the order of `paths`."""
    if not paths:
        return {}
    table = memo.table(f"read:{dialect.name}", dialect.reading_type)
    readings: dict[str, Reading[Node] | None] = {}
    new: dict[str, str | None] = {}
    for path in paths:
        identity = source.identity(path)
        try:
            readings[path] = table.get(path, identity)
        except KeyError:
            readings[path], new[path] = None, identity
    for done, (path, identity) in enumerate(new.items(), 1):
        readings[path], lasting = read_file(dialect, path, source)
        if lasting:
            table.put(path, identity, readings[path])
        if progress:
            progress(done, len(new))
    return {path: reading for path, reading in readings.items() if reading is not None}


def read_file(dialect: Dialect, path: str, source: Source) -> tuple[Reading[Node] | None, bool]:
    """A file's reading, None if it is declined; and whether that follows from its content alone."""
    file = File(path, source)
    nodes: list[Node] = []
    lasting = True
    with blamed(f"the dialect `{dialect.name}`, reading {path},"):
        try:
            found = dialect.read(file)
            if found is None:
                return None, True
            nodes = list(found)
        except ParseError as error:
            file.whole = False
            file.problem(error.problem)
        except UnreadableError as error:
            file.whole = lasting = False
            file.note("syntax/limit", Finding(file.anchor, f"not read: this file {error}", key="file"))
        return file.reading(nodes, () if file.whole else dialect.gaps(path)), lasting
