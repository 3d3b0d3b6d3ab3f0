"""Every rule by name. A built-in format's own rules are imported when they are first needed."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from zaip_lint.model.errors import LintError
from zaip_lint.plugin.rule import Rule, RulePart

_RULE_NAME = re.compile(r"[a-z][a-z0-9-]*/[a-z0-9][a-z0-9-]*")


class Rulebook(Mapping[str, Rule]):
    """Going through it imports every format's rules, and so does a look for a name that is not yet known."""

    def __init__(
        self,
        declared: Sequence[Rule | RulePart],
        by_format: Mapping[str, Callable[[], Iterable[Rule | RulePart]]],
    ) -> None:
        self._declared = declared
        self._by_format = by_format
        # It only grows, so that a rule got by name has the parts of each format in use.
        self._imported: frozenset[str] = frozenset()
        self._with_formats = cache(self._assemble)
        # A plugin's mistake ends any command, not only one that runs a rule.
        self.for_formats(())

    def for_formats(self, names: Iterable[str]) -> Mapping[str, Rule]:
        """At least the rules and parts that can apply where these formats are used."""
        formats = self._imported.union(name for name in names if name in self._by_format)
        self._imported = formats
        return self._with_formats(formats)

    def __getitem__(self, name: str) -> Rule:
        return self.for_formats(()).get(name) or self.for_formats(self._by_format)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.for_formats(self._by_format))

    def __len__(self) -> int:
        return len(self.for_formats(self._by_format))

    def _assemble(self, formats: frozenset[str]) -> dict[str, Rule]:
        declared = list(self._declared)
        for name in sorted(formats):
            declared += self._by_format[name]()
        rules = {rule.name: rule for rule in declared if isinstance(rule, Rule)}
        for part in declared:
            if isinstance(part, Rule):
                continue
            if part.rule not in rules:
                raise LintError(
                    f"a plugin adds a part to `{part.rule}`, which no plugin has registered as a rule"
                )
            rules[part.rule] = replace(rules[part.rule], parts=(*rules[part.rule].parts, part))
        for rule in rules.values():
            if not _RULE_NAME.fullmatch(rule.name) or not rule.doc:
                raise LintError(
                    f"the rule `{rule.name}` needs a docstring, and a name such as `family/what-is-wrong`"
                )
        return dict(sorted(rules.items()))
