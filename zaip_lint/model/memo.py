"""Results of pure functions of a file, kept by content."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")

# The working tree, the index and a base may each hold another version of a file.
_VERSIONS_KEPT = 3


class Table(Generic[T]):
    """One function's results: by path, then by content identity."""

    def __init__(self, entries: dict[str, dict[str, T]]) -> None:
        self.entries = entries
        self.changed = False

    def get(self, path: str, identity: str | None) -> T:
        """The result for this content, or KeyError."""
        return self.entries[path][identity or ""]

    def put(self, path: str, identity: str | None, value: T) -> None:
        if identity:
            versions = self.entries.setdefault(path, {})
            versions[identity] = value
            if len(versions) > _VERSIONS_KEPT:
                del versions[next(iter(versions))]
            self.changed = True


class Memo:
    """Keeps tables in memory. Give the same one to several runs and each reads only what is new to it."""

    def __init__(self) -> None:
        self.tables: dict[str, Table[Any]] = {}

    def table(self, name: str, value_type: Any) -> Table[Any]:
        if name not in self.tables:
            self.tables[name] = Table(self.load(name, value_type))
        return self.tables[name]

    def load(self, name: str, value_type: Any) -> dict[str, dict[str, Any]]:
        """What a table starts with. A memo that is stored somewhere decodes it as `value_type`."""
        return {}
