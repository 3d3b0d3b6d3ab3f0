"""Runs rules, and keeps apart what they found and what they could not check."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec import Struct, field

from zaip_lint.engine.job import Job
from zaip_lint.engine.registry import blamed
from zaip_lint.model.errors import LintError
from zaip_lint.model.finding import Finding, Unchecked
from zaip_lint.model.result import NotChecked
from zaip_lint.plugin.project import Project
from zaip_lint.plugin.rule import Findings, Need, Rule, Trait

Found = tuple[Rule, Finding]


class RuleResults(Struct):
    found: list[Found] = field(default_factory=list)
    not_checked: list[NotChecked] = field(default_factory=list)
    # The rules that judged everything.
    complete: set[str] = field(default_factory=set)


def applies(rule: Rule, project: Project) -> bool:
    return _is_used(rule.dialect, rule, project)


def _is_used(dialect: str | None, rule: Rule, project: Project) -> bool:
    """A check of an absent dialect says nothing; but history notices a dialect that has just vanished."""
    if dialect is None or dialect in project.loaded.dialects:
        return True
    return Need.BASE in rule.needs and project.base is not None and dialect in project.base.claims


def lacking(rule: Rule, job: Job) -> str | None:
    """Why a rule cannot run in this job."""
    had = {
        Need.BASE: job.no_history is None,
        Need.GIT: job.commits is not None,
        Need.COVERAGE: job.inputs.coverage is not None,
        Need.ARTIFACT: job.inputs.artifact is not None,
        Need.RESULTS: job.inputs.results is not None,
        Need.RELEASE: job.inputs.release is not None,
    }
    for need in rule.needs:
        if not had[need]:
            return job.no_history if need is Need.BASE else need.value
    return None


def run_rules(
    rules: Iterable[Rule], project: Project, checkpoint: Callable[[], None] = lambda: None
) -> RuleResults:
    run = RuleResults()
    noted, unread = project.shared(_noted)
    for rule in rules:
        checkpoint()
        said_before = len(run.not_checked)
        run.not_checked += unread.get(rule.name, ())
        with blamed(f"the rule `{rule.name}`"):
            for item in (*noted.get(rule.name, ()), *_checked(rule, project)):
                if isinstance(item, Unchecked):
                    run.not_checked.append(NotChecked(rule.name, item.reason, item.subject))
                elif not isinstance(item, Finding):
                    raise TypeError(f"it gave {item!r}, which is no Finding")
                elif not _is_exempt(rule, item):
                    run.found.append((rule, item))
        if len(run.not_checked) == said_before:
            run.complete.add(rule.name)
    return run


def _checked(rule: Rule, project: Project) -> Findings:
    yield from rule.check(project) or ()
    for part in rule.parts:
        if _is_used(part.dialect, rule, project):
            yield from part.check(project) or ()


def _is_exempt(rule: Rule, finding: Finding) -> bool:
    if finding.retired and Trait.JUDGES_RETIRED not in rule.traits:
        return True
    return finding.overrides is not None and finding.overrides.get(rule.name, rule.severity) is None


def _noted(project: Project) -> tuple[dict[str, list[Finding]], dict[str, list[NotChecked]]]:
    """What dialects found while reading and linking, and what they could not read, by rule."""
    noted: dict[str, list[Finding]] = defaultdict(list)
    unread: dict[str, list[NotChecked]] = defaultdict(list)
    for note in project.loaded.notes:
        noted[note.rule].append(note.finding)
    for readings in project.loaded.readings.values():
        for path, reading in readings.items():
            for rule, reason in reading.unchecked:
                unread[rule].append(NotChecked(rule, reason, path=path))
    for name in (*noted, *unread):
        if name not in project.rules:
            raise LintError(f"a dialect reported under `{name}`, which no plugin has registered as a rule")
    return noted, unread
