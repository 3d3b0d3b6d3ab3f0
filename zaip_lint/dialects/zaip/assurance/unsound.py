"""Approved proof that shows nothing, or that other records belie. It counts against work under `require`."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import PurePosixPath

from msgspec import Struct

from zaip_lint.analysis.test_files import test_files
from zaip_lint.api import Finding, Node, Phase, Project, UnreadableError, listed
from zaip_lint.dialects.zaip.assurance import ApprovedProof, assurance, same_commit
from zaip_lint.dialects.zaip.assurance.files import ProofFiles, proof_files
from zaip_lint.dialects.zaip.assurance.proof import proof_of
from zaip_lint.dialects.zaip.records import Evidence, Release, Report, ReviewFinding, Validation, Work
from zaip_lint.dialects.zaip.releases import named_release
from zaip_lint.dialects.zaip.vocabulary import EXECUTED_TESTS

_OUTPUT = ("", ".xml", ".trx", ".tap", ".log", ".out", ".txt", ".json", ".jsonl", ".html", ".zip", ".gz")
_ABOUT_THE_PROJECT = ("readme", "changelog", "contributing", "license", "licence", "agents", "claude")


class _PinnedRun(Struct, frozen=True, gc=False):
    """Proof, and the JUnit report that it relies on."""

    proof: ApprovedProof
    report: Report
    # Of the file as it is, whatever was recorded.
    sha256: str | None


def unsound_proof(project: Project) -> list[Finding]:
    return project.shared(_unsound)


def _unsound(project: Project) -> list[Finding]:
    found: list[Finding] = []
    graph, files, named = project.graph, proof_files(project), named_release(project)
    counted = assurance(project)
    blocked = {graph.parent(one) for one in project.records(ReviewFinding) if one.blocks}
    failures = _failures_by_subject(project)
    for subject in (*project.records(Work), *project.records(Release)):
        if not subject.live or not (proof_of(project, subject).validations or subject in failures):
            continue
        validations, evidence = counted.validations(subject), counted.evidence(subject)
        for one in evidence:
            found += _shows_nothing(project, files, subject, one)
        if isinstance(subject, Work):
            found += _filed_twice(files, [*validations, *evidence])
        if subject.phase is Phase.DONE or subject is named:
            found += [_still_blocked(project, one.record) for one in validations if one.record in blocked]
            for failed in failures.get(subject, ()):
                if not is_replaced(project, subject, failed):
                    found.append(_unanswered(subject, failed))
    return found


def _failures_by_subject(project: Project) -> dict[Node, list[Validation]]:
    failures: dict[Node, list[Validation]] = {}
    for validation in project.records(Validation):
        if validation.status == "failed":
            for subject in project.graph.targets(validation, "subject_id"):
                failures.setdefault(subject, []).append(validation)
    return failures


def _shows_nothing(
    project: Project, files: ProofFiles, subject: Node, proof: ApprovedProof
) -> Iterator[Finding]:
    evidence = proof.record
    if not isinstance(evidence, Evidence) or not (path := files.located(evidence)):
        return
    if path in (subject.path, evidence.path):
        what = "itself" if path == evidence.path else f"its own subject, {subject.id}"
        yield evidence.at("locator").finding(
            f"{evidence.id} points to {what}, which shows no check",
            "point `locator` to what the check produced: a report, a log or the review",
            key="circular",
            opt_in=True,
        )
    elif not proof.validation.report and not _may_show_a_run(project, path, evidence.modality):
        yield evidence.at("locator").finding(
            f"{evidence.id} is Evidence of {evidence.modality} tests, but {path} is no result of a test run",
            "record the run's JUnit report, as `new validation --junit` does, or point `locator` to its log",
            key="no-run",
            opt_in=True,
        )


def _may_show_a_run(project: Project, path: str, modality: str | None) -> bool:
    """Other tests may be made by hand and written up. Unit tests have a runner."""
    if modality not in EXECUTED_TESTS:
        return True
    file = PurePosixPath(path.lower())
    if file.stem in _ABOUT_THE_PROJECT:
        return False
    return modality != "unit" or file.suffix in _OUTPUT or path in test_files(project).paths


def _filed_twice(files: ProofFiles, proof: list[ApprovedProof]) -> Iterator[Finding]:
    """Different tests of one report may be of different modalities."""
    if len({one.modality for one in proof}) < 2:
        return
    runs = [run for one in proof if (run := _pinned_run(files, one))]
    reported: set[Node] = set()
    for run, other in combinations(runs, 2):
        first, second = run.proof, other.proof
        if run.sha256 != other.sha256 or first.modality == second.modality:
            continue
        is_one_check = _one_holds_the_other(files.test_names(run.report), files.test_names(other.report))
        if is_one_check and reported.isdisjoint((first.validation, second.validation)):
            reported.add(second.validation)
            yield second.record.at("modality").finding(
                f"{second.id} files as {second.modality} the test run that {first.id} files as "
                f"{first.modality}",
                "make another check; or, if the run holds both kinds, name each one's own in `report.tests`",
                key="filed-twice",
                related=(first.record.at("modality").related(f"{first.id} has the same run"),),
                opt_in=True,
            )


def _pinned_run(files: ProofFiles, proof: ApprovedProof) -> _PinnedRun | None:
    record, report = proof.record, proof.validation.report
    if not record.modality:
        return None
    try:
        if isinstance(record, Evidence):
            report = files.located_report(record) or report
        if report is None or report.path not in files.present:
            return None
        return _PinnedRun(proof, report, files.junit(report.path).sha256)
    except UnreadableError:
        return None


def _one_holds_the_other(tests: set[str], others: set[str]) -> bool:
    return bool(tests and others) and (tests <= others or others <= tests)


def _still_blocked(project: Project, review: Node) -> Finding:
    blocking = [n for n in project.graph.children(review) if isinstance(n, ReviewFinding) and n.blocks]
    return review.at("status").finding(
        f"{review.id} is {review.status}, but is still blocked by {listed(n.id for n in blocking)}",
        "mend what was found and give the finding `status: resolved`, or set the review to `failed`",
        key="blocked",
        related=tuple(n.at().related(f"{n.id} is blocking, and not resolved") for n in blocking),
        opt_in=True,
    )


def _unanswered(subject: Node, failed: Validation) -> Finding:
    return failed.at("status").finding(
        f"{failed.id} failed, and no later {failed.modality or 'such'} Validation of {subject.id} "
        "takes its place",
        f"make the check again, and record it with `new validation --replaces {failed.id}`",
        key="unanswered",
        related=(subject.at("status").related(f"{subject.id} is {subject.status}"),),
        opt_in=True,
    )


def is_replaced(project: Project, subject: Node, failed: Validation) -> bool:
    """Whether the same kind of check passed afterwards, for the criteria that failed."""
    later = [
        one
        for one in assurance(project).validations(subject)
        if one.modality == failed.modality and _is_later(subject, one, failed)
    ]
    proven = {id for one in later for id in one.acceptance_ids}
    wanted = {criterion.id for criterion in project.criteria(subject).live}
    return bool(later) and wanted.intersection(failed.ids("acceptance_ids")) <= proven


def _is_later(subject: Node, passed: ApprovedProof, failed: Validation) -> bool:
    final = subject.final_commit if isinstance(subject, Work) else None
    if failed.commit and same_commit(passed.commit, final) and not same_commit(failed.commit, final):
        return True
    return (len(passed.id), passed.id) >= (len(failed.id), failed.id)
