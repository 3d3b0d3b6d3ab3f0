"""The built-in rules: a file or folder for each neutral family and each format. All in them is registered."""

import pkgutil
from functools import partial
from importlib import import_module

from zaip_lint.api import Rule, RulePart, collect

# Where each format's own rules are. Agent Lab is not here: its evidence is guarded in any project.
_HOMES = {
    "openspec": "openspec",
    "sdd-layer": "sdd",
    "shizune": "shizune",
    "speckit": "speckit",
    "zaip": "zaip",
}


def common_rules() -> list[Rule | RulePart]:
    """Those that may apply in a project of any format."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name not in _HOMES.values()]
    return _declared_in(*names, "zaip._any_format")


def _declared_in(*names: str) -> list[Rule | RulePart]:
    values: list[object] = []
    for name in names:
        module = import_module(f"{__name__}.{name}")
        values += vars(module).values()
        if hasattr(module, "__path__"):
            values += [*collect(Rule, module.__name__), *collect(RulePart, module.__name__)]
    return list({id(value): value for value in values if isinstance(value, Rule | RulePart)}.values())


BY_FORMAT = {dialect: partial(_declared_in, home) for dialect, home in _HOMES.items()}
