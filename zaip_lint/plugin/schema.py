import pkgutil
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    from zaip_lint.parsing.contract import Contract


@dataclass(frozen=True)
class Schema:
    """The JSON Schema in `<name>.json` of a package, loaded on first use."""

    package: str
    name: str

    @cached_property
    def document(self) -> dict[str, Any]:
        return msgspec.json.decode(pkgutil.get_data(self.package, f"{self.name}.json") or b"", type=dict)

    @cached_property
    def contract(self) -> "Contract":
        from zaip_lint.parsing.contract import Contract

        return Contract(self.document)
