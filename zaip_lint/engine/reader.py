"""Runs a dialect's `read` on one file."""

from collections.abc import Sequence

from msgspec import Struct

from zaip_lint.engine.node_types import checked_nodes
from zaip_lint.engine.registry import blamed
from zaip_lint.engine.unread import say_if_nothing_was_read
from zaip_lint.model.finding import Finding
from zaip_lint.model.node import Node
from zaip_lint.model.reading import Reading
from zaip_lint.model.rule_name import RuleName
from zaip_lint.model.settings import SettingsTable
from zaip_lint.parsing.problems import ParseError
from zaip_lint.plugin.dialect import Dialect
from zaip_lint.plugin.file import File
from zaip_lint.sources.memory import MemorySource
from zaip_lint.sources.source import Source, UnreadableError


class Unread(Struct, frozen=True):
    """A file's bytes and their identity: all that reading it takes, in this process or another."""

    path: str
    content: str
    data: bytes
    tables: Sequence[SettingsTable]

    def read(self, dialect: Dialect) -> Reading[Node] | None:
        return read_file(dialect, self.path, MemorySource({self.path: self.data}), self.tables)[0]


def read_file(
    dialect: Dialect, path: str, source: Source, tables: Sequence[SettingsTable]
) -> tuple[Reading[Node] | None, bool]:
    """A file's reading, None if it is declined; and whether that follows from its content alone."""
    file = File(path, source, tables)
    nodes: list[Node] = []
    lasting = True
    with blamed(f"the dialect `{dialect.name}`, reading {path},"):
        try:
            found = dialect.read(file)
            if found is None:
                return None, True
            nodes = checked_nodes(found, dialect.read, cached=True)
            say_if_nothing_was_read(dialect, file, nodes)
        except ParseError as error:
            file.whole = False
            file.problem(error.problem)
        except UnreadableError as error:
            file.whole = lasting = False
            file.note(RuleName.LIMIT, Finding(file.anchor, f"not read: this file {error}", key="file"))
        return file.reading(nodes, () if file.whole else dialect.gaps(path)), lasting
