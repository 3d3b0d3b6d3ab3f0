"""The one path from a source to a result. It never prints, exits or keeps state."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import Struct

from zaip_lint.engine.causes import merged_by_cause
from zaip_lint.engine.diagnostics import anchors_of, diagnose, in_report_order
from zaip_lint.engine.job import Job, Options, ReadOptions, is_under
from zaip_lint.engine.loading import load_project
from zaip_lint.engine.locating import Positions
from zaip_lint.engine.novelty import preexisting
from zaip_lint.engine.policy import Policy, Suppressor
from zaip_lint.engine.registry import Registry
from zaip_lint.engine.relevance import Relevance, missing_input
from zaip_lint.engine.remarks import idle_globs, remarks
from zaip_lint.engine.running import RuleResults, applies, lacking, run_rules
from zaip_lint.engine.unread import UNREAD_RULE, overlooked
from zaip_lint.model.errors import LintError
from zaip_lint.model.finding import Finding
from zaip_lint.model.memo import Memo
from zaip_lint.model.result import NotChecked, Result
from zaip_lint.model.wording import listed
from zaip_lint.parsing.secrets import redact
from zaip_lint.plugin.project import Project
from zaip_lint.plugin.rule import Rule, Trait


class NoRecordsError(LintError):
    pass


class CheckedProject(Struct, frozen=True):
    """The result, with the project that it is about, for views that show more than findings."""

    result: Result
    project: Project


def check(
    job: Job, registry: Registry, memo: Memo, read_options: ReadOptions = ReadOptions()
) -> CheckedProject:
    for name in (*job.options.select, *job.options.ignore):
        if problem := registry.unknown_rule(name):
            raise LintError(problem)
    project = open_project(job, registry, memo, read_options)
    policy = Policy(project, job.options)
    formats = project.loaded.dialects.union(project.base.claims if project.base else ())
    known = registry.rules.for_formats(formats)
    enabled = [rule for rule in known.values() if policy.enables(rule)]
    # A selected rule may be of a format that the project does not use.
    if job.options.select and not enabled and not any(map(policy.enables, registry.rules.values())):
        raise LintError("every rule that is selected is also ignored, so nothing would be checked")
    rules = [rule for rule in enabled if applies(rule, project)]
    positions = Positions(job.source, read_options)
    suppressor = Suppressor(project, positions)
    run = _run(rules, job, project, suppressor)
    job.checkpoint()

    found = in_report_order([pair for pair in run.found if not policy.ignores(*pair)], positions)
    wanted = [index for index, (_, finding) in enumerate(found) if _is_wanted(finding, job.options)]
    old = preexisting(found, project, project.base) if job.options.new_only and project.base else set()
    diagnostics = diagnose(found, positions, policy)
    shown = merged_by_cause([(found[index], diagnostics[index]) for index in wanted if index not in old])
    hidden = merged_by_cause([(found[index], diagnostics[index]) for index in wanted if index in old])

    result = Result(
        findings=shown,
        not_checked=_not_checked(run, job, project, registry, known.values()),
        rules=tuple(rules),
        files=len({path for readings in project.loaded.readings.values() for path in readings}),
        records=sum(1 for node in project.graph.nodes if node.id),
        suppressed=suppressor.count,
        preexisting=len(hidden) if job.options.new_only else None,
        notes=tuple(map(redact, remarks(job, project, registry, {d.location.path for d in shown}))),
        prefix=job.prefix,
    )
    return CheckedProject(result, project)


def open_project(
    job: Job, registry: Registry, memo: Memo, read_options: ReadOptions = ReadOptions()
) -> Project:
    """The job's project with its base and inputs, before any rule has run."""
    named = job.options.paths
    base = None
    if job.base:
        base = load_project(job.base, registry, memo, named=named, read_options=read_options, is_base=True)
    project = load_project(job.source, registry, memo, named=named, read_options=read_options, base=base)
    project = replace(project, inputs=job.inputs, commits=job.commits)
    gates_release = job.inputs.release is not None or job.inputs.artifact is not None
    if gates_release or not (job.options.allow_empty or job.inputs.coverage):
        _require_records(project, registry)
    if job.inputs.release is not None:
        # An ID that names no Release ends the run, whichever rules are selected.
        job.inputs.named_release(project.graph)
    return project


def _require_records(project: Project, registry: Registry) -> None:
    if project.loaded.dialects:
        return
    formats = [dialect.name for dialect in registry.dialects.values() if not dialect.auxiliary]
    message = f"no records found: looked for the formats {listed(formats, most=len(formats))}."
    if similar := sorted(overlooked(project, registry)):
        message += f" Not read, though like a spec: {listed(similar, most=3)}."
    message += "".join(f" {remark}." for remark in idle_globs(project))
    raise NoRecordsError(f"{message} Name the project with --root, or start one with `zaip-lint init`")


def _not_checked(
    run: RuleResults, job: Job, project: Project, registry: Registry, rules: Iterable[Rule]
) -> tuple[NotChecked, ...]:
    relevance = Relevance(project, job.options, rules)
    entries = list(run.not_checked)
    for path, name in overlooked(project, registry).items():
        reason = f"{path} looks like a spec, but {name} reads no file of that name in that place"
        entries.append(NotChecked(UNREAD_RULE, reason, path=path))
    shown = {
        NotChecked(
            entry.rule,
            redact(entry.reason),
            redact(entry.subject),
            path=redact(entry.path),
            lacks_input=missing_input(entry) is not None,
            relevant=relevance.of(entry),
        )
        for entry in entries
    }
    return tuple(sorted(shown))


def _run(rules: list[Rule], job: Job, project: Project, suppressor: Suppressor) -> RuleResults:
    """What the rules found and no comment suppresses."""
    reasons = {rule.name: lacking(rule, job) for rule in rules}
    able = [rule for rule in rules if reasons[rule.name] is None]
    run = run_rules((rule for rule in able if Trait.LATE not in rule.traits), project, job.checkpoint)
    found = suppressor.filter(run.found)
    late = run_rules(
        (r for r in able if Trait.LATE in r.traits), project.after(run.complete, suppressor.used)
    )
    unable = [NotChecked(name, reason) for name, reason in reasons.items() if reason]
    return RuleResults(found + suppressor.filter(late.found), run.not_checked + late.not_checked + unable)


def _is_wanted(finding: Finding, options: Options) -> bool:
    paths = options.paths
    return not paths or any(is_under(anchor.path, named) for anchor in anchors_of(finding) for named in paths)
