"""Inline `zaip-lint: ignore[…]` comments that do not do what they seem to."""

from collections.abc import Iterator

from zaip_lint.api import (
    Anchor,
    Finding,
    Findings,
    Fix,
    Project,
    Replace,
    Rule,
    Severity,
    Suppression,
    Trait,
    listed,
    nearest,
    rule,
)


@rule("suppression/invalid", Severity.WARNING)
def invalid(project: Project) -> Findings:
    """A suppression gives no reason, or names a rule that does not exist or cannot be suppressed.

    Write `# zaip-lint: ignore[trace/untraced-task] why this is fine` in YAML, or the same in an HTML comment
    in Markdown. One with no reason suppresses nothing.
    """
    for suppression in _in_live_records(project):
        if not suppression.rules:
            yield _finding(
                suppression,
                "this suppression names no rule in `ignore[…]`, so it suppresses nothing",
                "write `zaip-lint: ignore[family/rule] reason`, or `ignore-file[…]` for the whole file",
            )
        elif not suppression.reason:
            message = "this suppression gives no reason, so it suppresses nothing"
            yield _finding(suppression, message, "say why after the closing bracket")
        for name in suppression.rules:
            named = _named(project, name)
            if not named:
                meant = nearest(name, [*project.rules, *(known.family for known in project.rules.values())])
                help = f"did you mean `{meant}`?" if meant else "`zaip-lint rules` lists them"
                yield _finding(suppression, f"`{name}` is no rule or family", help, name)
            elif all(Trait.UNSUPPRESSIBLE in known.traits for known in named):
                help = f"`zaip-lint explain {name}` says what to do instead"
                yield _finding(suppression, f"`{name}` cannot be suppressed by a comment", help, name)


@rule("suppression/unused", Severity.WARNING, traits=Trait.LATE | Trait.FIXABLE)
def unused(project: Project) -> Findings:
    """A suppression has nothing to suppress, although its rule ran.

    Left in place, it would hide the next real finding. A comment covers its own line or, when it stands
    alone, the next one that is not blank; in YAML, with the whole value there. Move it or remove it.
    """
    used = {
        (s, name) for s, hidden in project.usage.suppressed for name in (hidden, hidden.partition("/")[0])
    }
    # While a file is unreadable, rules keep quiet about things that a comment may be there for.
    unsure = {gap.scope for gap in project.graph.gaps}
    unsure_files = (
        {node.path for node in project.graph.nodes if node.invalid} if project.loaded.suppressions else ()
    )
    for suppression in _in_live_records(project):
        if not suppression.reason or suppression.scope in unsure or suppression.path in unsure_files:
            continue
        idle = [name for name in suppression.rules if (suppression, name) not in used and _ran(project, name)]
        if idle:
            fix = None
            if len(idle) == len(suppression.rules) and suppression.extent:
                fix = Fix(
                    "Remove the suppression",
                    (Replace(Anchor(suppression.path, span=suppression.extent), ""),),
                )
            message = f"there is no finding of {listed(f'`{name}`' for name in idle)} to suppress here"
            yield _finding(suppression, message, "remove it, or move it to the finding's line", fix=fix)


def _in_live_records(project: Project) -> Iterator[Suppression]:
    for suppression in project.loaded.suppressions:
        owner = project.graph.find(suppression.subject, suppression.scope)
        if owner is None or owner.live:
            yield suppression


def _named(project: Project, name: str) -> list[Rule]:
    if name in project.rules:
        return [project.rules[name]]
    return [known for known in project.rules.values() if known.family == name]


def _ran(project: Project, name: str) -> bool:
    """Whether this run saw all that these rules can find. A gate finds more when given its inputs."""
    named = _named(project, name)
    unsure = Trait.UNSUPPRESSIBLE | Trait.RELEASE_GATE | Trait.EXCUSABLE
    return bool(named) and all(
        known.name in project.usage.ran and not known.traits & unsure for known in named
    )


def _finding(
    suppression: Suppression, message: str, help: str, key: str = "", fix: Fix | None = None
) -> Finding:
    key = key or ",".join(suppression.rules)
    return Finding(suppression.anchor, message, help, suppression.subject, suppression.scope, key, fix=fix)
