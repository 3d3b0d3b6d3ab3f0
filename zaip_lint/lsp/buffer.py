"""A file that is open in the editor."""

from dataclasses import dataclass
from functools import cached_property

from zaip_lint.model.lines import LineTable


@dataclass(frozen=True, eq=False)
class Buffer:
    # As the editor spells it.
    uri: str
    text: str
    version: int
    # Whether it holds something that was never written to disk.
    unsaved: bool

    @cached_property
    def data(self) -> bytes:
        return self.text.encode("utf-8", "surrogatepass")

    @cached_property
    def lines(self) -> LineTable:
        return LineTable(self.text.removeprefix("\ufeff"))
