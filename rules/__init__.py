"""The built-in rules: one file or folder a family. Every rule in them is registered."""

from zaip_lint.api import Rule, collect, hookimpl


@hookimpl
def zaip_lint_rules() -> list[Rule]:
    return collect(Rule, __name__)
