"""The rules' own documentation: as a list, as one page, and as the reference in the docs."""

from collections.abc import Collection
from itertools import groupby

from zaip_lint.model.result import RuleInfo
from zaip_lint.reports.escaping import as_json


def catalogue_text(rules: Collection[RuleInfo]) -> str:
    width = max(len(rule.name) for rule in rules)
    return "".join(f"{rule.name:{width}}  {rule.severity:8}  {rule.summary}\n" for rule in rules)


def catalogue_json(rules: Collection[RuleInfo]) -> str:
    return as_json(
        [
            {
                "name": r.name,
                "severity": r.severity.value,
                "summary": r.summary,
                "fixable": r.fixable,
                "doc": r.doc,
            }
            for r in rules
        ]
    )


def rule_page(rule: RuleInfo, heading: str = "#") -> str:
    fixable = " `--fix` mends some of its findings." if rule.fixable else ""
    return f"{heading} {rule.name}\n\nSeverity: {rule.severity}.{fixable}\n\n{rule.doc}\n"


def rule_reference(rules: Collection[RuleInfo]) -> str:
    families = [(family, list(group)) for family, group in groupby(rules, lambda rule: rule.family)]
    parts = [
        "# Rules\n",
        "Generated from the rules' docstrings by `python -m tests.generated`. "
        "`zaip-lint explain RULE` prints the same.\n",
        " · ".join(f"[{family}](#{family})" for family, _ in families) + "\n",
    ]
    for family, group in families:
        parts += [f"## {family}\n", *(rule_page(rule, "###") for rule in group)]
    return "\n".join(parts)
