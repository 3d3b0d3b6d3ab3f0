"""Tells a change's own findings from those that its base already had."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from zaip_lint.engine.locating import Positions
from zaip_lint.engine.policy import Suppressor, own_severity
from zaip_lint.engine.running import Found, applies, run_rules
from zaip_lint.model.finding import Finding
from zaip_lint.plugin.project import Project
from zaip_lint.plugin.rule import Rule, Trait


def identity(rule: Rule, finding: Finding) -> tuple[str, ...]:
    """What makes two findings the same one: never a message, a position or a path."""
    return rule.name, finding.scope, finding.subject, finding.key


def preexisting(found: Sequence[Found], project: Project, base: Project) -> set[int]:
    """The indexes of the findings that the base has too."""
    always_new = Trait.ALWAYS_NEW | (Trait.RELEASE_GATE if project.inputs.release else Trait.NONE)
    candidates = {index: pair for index, pair in enumerate(found) if not pair[0].traits & always_new}
    old = _findings_of(base, list({rule.name: rule for rule, _ in candidates.values()}.values()))
    matched: set[int] = set()
    # Among findings with one identity, those that are also in the same file and words are paired first.
    for likeness in (_same_file_and_words, _same_file, _same_identity):
        available = Counter(likeness(*pair) for pair in old)
        taken: Counter[Hashable] = Counter()
        for index, pair in candidates.items():
            key = likeness(*pair)
            if index not in matched and taken[key] < available[key]:
                taken[key] += 1
                matched.add(index)
        old = _without(old, taken, likeness)
    return matched


def _findings_of(base: Project, rules: list[Rule]) -> list[Found]:
    """Only rules that have findings now need to run on the base, unless one looks at all the others."""
    if not rules:
        return []
    late = [rule for rule in rules if Trait.LATE in rule.traits]
    if late:
        rules = [rule for rule in base.rules.values() if not rule.needs]
    early = [rule for rule in rules if Trait.LATE not in rule.traits and applies(rule, base)]
    run = run_rules(early, base)
    suppressor = Suppressor(base, Positions(base.source))
    found = suppressor.filter(run.found)
    return found + suppressor.filter(run_rules(late, base.after(run.complete, suppressor.used)).found)


def _without(found: list[Found], taken: Counter[Hashable], likeness: Callable[..., Hashable]) -> list[Found]:
    left = []
    for pair in found:
        key = likeness(*pair)
        taken[key] -= 1
        if taken[key] < 0:
            left.append(pair)
    return left


def _same_identity(rule: Rule, finding: Finding) -> Hashable:
    # A finding that has become graver is new.
    return identity(rule, finding), own_severity(rule, finding)


def _same_file(rule: Rule, finding: Finding) -> Hashable:
    return _same_identity(rule, finding), finding.anchor.path


def _same_file_and_words(rule: Rule, finding: Finding) -> Hashable:
    return _same_file(rule, finding), finding.message
