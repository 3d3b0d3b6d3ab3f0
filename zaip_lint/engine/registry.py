"""The rules and dialects of every installed plugin, the built-in ones included."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

import pluggy
from msgspec import defstruct

from zaip_lint import __version__
from zaip_lint.engine.installation import may_have_plugins
from zaip_lint.engine.rulebook import Rulebook
from zaip_lint.model.errors import LintError
from zaip_lint.model.settings import Settings
from zaip_lint.model.suggest import did_you_mean, nearest
from zaip_lint.plugin import hooks
from zaip_lint.plugin.dialect import Dialect
from zaip_lint.plugin.file_rules import FILE_RULES
from zaip_lint.plugin.rule import Rule, RulePart
from zaip_lint.plugin.schema import Schema

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_DIALECTS, _RULES = "zaip_lint.dialects", "zaip_lint.rules"

T = TypeVar("T", Rule, Dialect)


@dataclass(frozen=True)
class Registry:
    rules: Rulebook
    dialects: Mapping[str, Dialect]
    # The version of each plugin, by name.
    versions: Mapping[str, str]
    # The folders and files that hold their code.
    locations: tuple[str, ...]

    @cached_property
    def families(self) -> frozenset[str]:
        return frozenset(rule.family for rule in self.rules.values())

    @cached_property
    def schemas(self) -> Mapping[str, Schema]:
        return {schema.name: schema for dialect in self.dialects.values() for schema in dialect.schemas}

    @cached_property
    def settings_type(self) -> type[Settings]:
        """The settings, with the tables that dialects add."""
        fields = [
            (name.replace("-", "_"), table, table())
            for dialect in self.dialects.values()
            for name, table in dialect.settings.items()
        ]
        return defstruct("Settings", fields, bases=(Settings,), frozen=True)  # type: ignore[return-value]

    def unknown_rule(self, name: str) -> str | None:
        """What to say of a name that is no rule and no family."""
        if name in self.rules or name in self.families:
            return None
        by_short_name = {rule.partition("/")[2]: rule for rule in self.rules}
        meant = by_short_name.get(nearest(name, by_short_name) or "")
        hint = did_you_mean(name, [*self.rules, *self.families]) or (meant and f"; did you mean `{meant}`?")
        return f"`{name}` is no rule or family{hint or '; `zaip-lint rules` lists them'}"


@contextmanager
def blamed(part: str) -> Iterator[None]:
    """End the run when a plugin's code fails, and name it: a gate never passes because part of it crashed."""
    try:
        yield
    except LintError:
        raise
    except (Exception, SystemExit) as error:
        raise LintError(f"{part} failed: {type(error).__name__}: {error}") from error


def load_registry(extra: Iterable[object] = ()) -> Registry:
    """`extra` are plugins that are not installed, such as one under test."""
    manager = pluggy.PluginManager(hooks.GROUP)
    manager.add_hookspecs(hooks)
    versions = dict.fromkeys((_DIALECTS, _RULES), __version__)
    packages = ["zaip_lint", _RULES, "zaip_lint.schemas"]
    manager.register(import_module(_DIALECTS), _DIALECTS)
    for entry in _installed_plugins():
        with blamed(f"the plugin `{entry.name}`"):
            manager.register(entry.load(), entry.name)
            manager.check_pending()
        versions[entry.name] = entry.dist.version if entry.dist else ""
        packages.append(entry.module.partition(".")[0])
    for plugin in extra:
        if not manager.is_registered(plugin):
            manager.register(plugin)
    dialects: dict[str, Dialect] = {}
    rules = _rules(manager.hook.zaip_lint_rules)
    _gather(manager.hook.zaip_lint_dialects, Dialect, dialects)
    return Registry(rules, dict(sorted(dialects.items())), versions, _locations(packages))


def _installed_plugins() -> "list[EntryPoint]":
    if not may_have_plugins():
        return []
    from importlib.metadata import entry_points

    return sorted(entry_points(group=hooks.GROUP), key=lambda entry: entry.name)


def _rules(hook: Any) -> Rulebook:
    built_in = import_module(_RULES)
    declared = [*FILE_RULES, *built_in.common_rules()]
    if not hook.get_hookimpls():
        return Rulebook(declared, built_in.BY_FORMAT)
    # A plugin may add a part to any rule, or clash with its name.
    declared += [value for load in built_in.BY_FORMAT.values() for value in load()]
    rules = {rule.name: rule for rule in declared if isinstance(rule, Rule)}
    parts = [part for part in declared if isinstance(part, RulePart)] + _gather(hook, Rule, rules)
    return Rulebook([*rules.values(), *parts], {})


def _locations(packages: list[str]) -> tuple[str, ...]:
    modules = map(import_module, packages)
    return tuple(
        path for module in modules for path in getattr(module, "__path__", [module.__file__]) if path
    )


def _gather(hook: Any, kind: type[T], found: dict[str, T]) -> list[RulePart]:
    """Add to `found` by name, and give the parts. Each plugin is called alone, so a failure has a name."""
    parts = []
    for implementation in hook.get_hookimpls():
        with blamed(f"the plugin `{implementation.plugin_name}`"):
            for value in implementation.function():
                if kind is Rule and isinstance(value, RulePart):
                    parts.append(value)
                elif not isinstance(value, kind):
                    raise TypeError(f"{value!r} is no {kind.__name__}")
                elif found.setdefault(value.name, value) is not value:
                    raise ValueError(f"the name `{value.name}` is taken")
    return parts
