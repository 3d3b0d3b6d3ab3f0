"""Turns the shortfalls of done work into findings."""

from collections import defaultdict

from zaip_lint.api import Finding, Findings, Phase, Project, Severity, Unchecked, listed, rule
from zaip_lint.dialects.zaip.assurance import assurance, effective_risk, needs
from zaip_lint.dialects.zaip.records import Task, Work
from zaip_lint.dialects.zaip.vocabulary import Risk


def _verdicts(project: Project) -> defaultdict[str, list[Finding | Unchecked]]:
    by_rule: defaultdict[str, list[Finding | Unchecked]] = defaultdict(list)
    judge = assurance(project)
    for subject in project.records(Work):
        if subject.phase is Phase.DONE and subject.id and project.graph.is_first(subject):
            assessment = judge.of(subject)
            for lack in assessment.shortfalls:
                finding = subject.at("status").finding(
                    lack.message, lack.help, key=lack.key, related=lack.related
                )
                by_rule[lack.rule].append(finding)
            for doubt in assessment.doubts:
                by_rule[doubt.rule].append(Unchecked(doubt.reason, subject.id))
    return by_rule


@rule(needs.TOO_LITTLE, Severity.HIGH, dialect="zaip")
def too_little_proof(project: Project) -> Findings:
    """Done work has fewer approved Validations or Evidence than its risk asks for.

    A lite Task needs 1 of each; a standard one 2, or 3 when it is elevated (it has several write scopes, or
    `standard_depth` says so). A critical Task needs 3 Validations. A SPEC or PRD needs 3 of each, and the
    proof of the work under it does not count. An Evidence counts only while its Validation does.

    Make the missing checks and record them, or reopen the work. Work with no approved proof gets this one
    finding, which lists all that it needs.
    """
    return project.shared(_verdicts)[needs.TOO_LITTLE]


@rule(needs.CEREMONIAL, Severity.HIGH, dialect="zaip")
def ceremonial_proof(project: Project) -> Findings:
    """A standalone lite or standard Task has more proof than its risk allows.

    For such a Task the counts are exact, so that small work stays cheap. Mark the spare proof `superseded`
    or, if the work did need it, raise `risk` or `standard_depth`. A Task under a SPEC or PRD may have more.
    """
    return project.shared(_verdicts)[needs.CEREMONIAL]


@rule(needs.UNPROVEN_CRITERION, Severity.HIGH, dialect="zaip")
def unproven_criterion(project: Project) -> Findings:
    """A criterion of done work is in no approved Validation, or in no approved Evidence.

    For a critical Task, the Evidence must cover that criterion and no other. Prove it, and list it in the
    proof's `acceptance_ids`. If the Requirement grew after the work was finished, list the criteria that
    were delivered in the work's own `acceptance_ids`.
    """
    return project.shared(_verdicts)[needs.UNPROVEN_CRITERION]


@rule(needs.MISSING_MODALITY, Severity.HIGH, dialect="zaip")
def missing_modality(project: Project) -> Findings:
    """Done work lacks a kind of check that its risk asks for.

    A standard Task needs an executed test, and as many distinct modalities as it needs pieces of proof. A
    critical Task needs an executed test, a quality-review, and Evidence of mutation and of rollback. A SPEC
    needs integration, a PRD cross-spec-e2e, and both a spec-review and a quality-review.

    Make the missing check, and record it with that `modality`.
    """
    return project.shared(_verdicts)[needs.MISSING_MODALITY]


@rule(needs.NOT_INDEPENDENT, Severity.HIGH, dialect="zaip")
def not_independent(project: Project) -> Findings:
    """A required review cannot be told apart from the work that it reviews.

    The work must name its `author`, and the review another `verifier`. An agent must also review in a Run
    that is neither the work's nor the author's, and the catalog must not bar it from approving or from
    reviewing the author's role. One such review of each required modality is enough.

    A critical Task that shares its Run with another Task is reported too: it needs a fresh context.
    """
    return project.shared(_verdicts)[needs.NOT_INDEPENDENT]


@rule(needs.STALE, Severity.HIGH, dialect="zaip")
def stale_proof(project: Project) -> Findings:
    """A critical Task, SPEC or PRD has no `final_commit`, or relies on proof of another commit.

    Only proof whose `commit` is the `final_commit` says anything about what was delivered. Repeat the
    checks there. The proof of earlier rounds may stay: it is ignored.
    """
    return project.shared(_verdicts)[needs.STALE]


@rule(needs.UNPROVEN_OUTCOME, Severity.HIGH, dialect="zaip")
def unproven_outcome(project: Project) -> Findings:
    """An outcome of a done PRD is shown by none of the PRD's own Evidence.

    Finished SPECs and Tasks do not show that the product had its effect. List the outcome in `outcome_ids`
    of an approved Evidence whose subject is the PRD.
    """
    return project.shared(_verdicts)[needs.UNPROVEN_OUTCOME]


@rule("assurance/risk-too-low", Severity.CRITICAL, dialect="zaip")
def risk_too_low(project: Project) -> Findings:
    """A sensitive Task is `lite`, which skips the controls that it needs.

    This holds for open Tasks too, and for those that are lite by `assurance.default-risk`. Set `risk` to
    `standard` or `critical`.
    """
    for task in project.records(Task):
        if task.sensitivities and effective_risk(task, project.settings) is Risk.LITE:
            sensitive = task.at("sensitivities")
            how = "lite" if task.risk else "lite by `assurance.default-risk`"
            yield (task.at("risk") if task.risk else sensitive).finding(
                f"{task.name} is sensitive ({listed(dict.fromkeys(task.sensitivities))}) but {how}",
                "set `risk` to `standard` or `critical`",
                related=(sensitive.related("its sensitivities"),) if task.risk else (),
            )
