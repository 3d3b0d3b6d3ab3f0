"""The built-in record formats: each package here holds one or more `Dialect` values."""

from zaip_lint.api import Dialect, collect, hookimpl


@hookimpl
def zaip_lint_dialects() -> list[Dialect]:
    return collect(Dialect, __name__, nested=False)
