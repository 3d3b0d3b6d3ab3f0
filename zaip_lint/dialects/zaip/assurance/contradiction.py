"""Approved proof, compared with the files and test reports that it points to."""

import hashlib
from codecs import BOM_UTF8
from typing import BinaryIO

from zaip_lint.api import (
    Anchor,
    Fact,
    Finding,
    Findings,
    Place,
    Project,
    Related,
    TestReport,
    Unchecked,
    UnreadableError,
    counted,
    listed,
)
from zaip_lint.dialects.zaip.assurance.files import LARGEST_REPORT, ProofFiles, proof_files
from zaip_lint.dialects.zaip.records import Evidence, Proof, Report, Validation

_RUN_AGAIN = "run the tests again and pin the new report, or set `status: failed`"


def _hashes_with_other_endings(stream: BinaryIO) -> list[str]:
    data = stream.read(LARGEST_REPORT + 1)
    if len(data) > LARGEST_REPORT or b"\0" in data:
        return []
    text = data.rstrip(b"\r\n")
    texts = {text, b"\n".join(text.removeprefix(BOM_UTF8).splitlines())}
    return [hashlib.sha256(one + ending).hexdigest() for one in texts for ending in (b"", b"\n", b"\n\n")]


_OTHER_ENDINGS = Fact[list[str]]("other-endings", list[str], _hashes_with_other_endings)


def contradictions(project: Project) -> list[Finding | Unchecked]:
    """Where the files of approved proof say otherwise, and which could not be judged."""
    return project.shared(_contradictions)


def _contradictions(project: Project) -> list[Finding | Unchecked]:
    found: list[Finding | Unchecked] = []
    files = proof_files(project)
    for proof in project.records(Proof):
        try:
            if isinstance(proof, Validation) and proof.report and proof.approved:
                found += _of_report(project, files, proof, proof.report)
            elif isinstance(proof, Evidence) and proof.approved:
                changed = list(_of_located(project, files, proof, proof.sha256)) if proof.sha256 else []
                found += changed or _of_located_report(files, proof)
        except UnreadableError as error:
            found.append(Unchecked(f"the file of {proof.name} {error}", proof.id))
    return found


def _of_located(project: Project, files: ProofFiles, evidence: Evidence, sha256: str) -> Findings:
    if evidence.located is None:
        if "locator" not in evidence.invalid:
            yield Unchecked(
                f"the `sha256` of {evidence.name} is of a URL, which is never fetched", evidence.id
            )
        return
    path = files.located(evidence)
    if path and (finding := _other_hash(project, path, sha256, evidence, "sha256")):
        yield finding


def _of_located_report(files: ProofFiles, evidence: Evidence) -> Findings:
    # Tests that fail are how a mutation is shown to be caught.
    report = None if evidence.modality == "mutation" else files.located_report(evidence)
    tests = files.junit(report.path).tests if report else None
    if report and isinstance(tests, TestReport):
        yield from _against_tests(evidence, evidence.at("locator"), report, tests)


def _of_report(project: Project, files: ProofFiles, validation: Validation, report: Report) -> Findings:
    if report.path not in files.present:
        return
    try:
        pinned = files.junit(report.path)
    except UnreadableError:
        # A Git LFS pointer gives no tests, but it does give the hash.
        keys = ("report", "sha256")
        if report.sha256 and (other := _other_hash(project, report.path, report.sha256, validation, *keys)):
            yield other
        raise
    tests = pinned.tests
    if report.sha256 and report.sha256 != pinned.sha256:
        finding = _other_hash(project, report.path, report.sha256, validation, "report", "sha256")
        if finding:
            # What another file than the approved one shows is beside the point.
            yield finding
            return
    if isinstance(tests, str):
        yield _finding(validation.at("report", "path"), report.path, tests, _RUN_AGAIN, "unreadable")
    elif "report" in validation.invalid and not report.tests:
        yield Unchecked(f"`report` of {validation.name} is invalid", validation.id)
    elif not (pinned.is_green and tests.shows_a_pass(tests.matching(report.tests))):
        yield from _against_tests(validation, validation.at("report", "path"), report, tests)


def has_hash(project: Project, path: str, sha256: str) -> bool:
    """Line ends and a BOM aside, and the final newline that editors and `end-of-file-fixer` see to."""
    if project.digest(path).matches(sha256):
        return True
    try:
        return sha256 in project.fact(_OTHER_ENDINGS, path)
    except UnreadableError:
        # A Git LFS pointer gives its file's hash, but no text to try with other endings.
        return False


def _other_hash(project: Project, path: str, sha256: str, proof: Proof, *keys: str) -> Finding | None:
    if has_hash(project, path, sha256):
        return None
    digest = project.digest(path)
    fault = f"has changed: its SHA-256 starts {digest.normalised[:12]}, not {sha256[:12]}"
    help = f"restore the file; or make the check again, and then record {digest.normalised}"
    return _finding(proof.at(*keys), path, fault, help, "sha256")


def _against_tests(validation: Proof, at_path: Place, report: Report, tests: TestReport) -> Findings:
    """Says what is wrong. A green report in which the named tests passed does not come here."""
    named = tests.select(report.tests)
    failed = [f"`{case.full_name}`" for case in named if case.failed]
    if failed:
        fault = f"shows {counted(len(failed), 'failed test')}: {listed(dict.fromkeys(failed), most=4)}"
        yield _finding(at_path, report.path, fault, _RUN_AGAIN, "failed")
    elif tests.unlisted_failures and len(named) == len(tests.cases):
        fault = f"counts {counted(tests.unlisted_failures, 'failure')} outside its test cases"
        yield _finding(at_path, report.path, fault, _RUN_AGAIN, "failed")
    elif tests.interrupted:
        yield _finding(at_path, report.path, "shows a run that was interrupted", _RUN_AGAIN, "interrupted")
    elif not tests.cases:
        yield _finding(at_path, report.path, "holds no test", _RUN_AGAIN, "none-passed")
    elif not named:
        fault = f"has no test that matches {listed((f'`{glob}`' for glob in report.tests), 'or', most=4)}"
        help = f"`tests` are globs over `classname::name`, such as `{tests.cases[0].full_name}`"
        yield _finding(validation.at("report", "tests"), report.path, fault, help, "none-passed")
    elif not any(case.outcome == "passed" for case in named):
        fault = f"shows no {'named ' if report.tests else ''}test that passed: {len(named):,} skipped"
        yield _finding(at_path, report.path, fault, _RUN_AGAIN, "none-passed")
    elif not tests.shows_a_pass(named):
        reason = f"{report.path} does not tell the named tests from a todo or an empty suite"
        yield Unchecked(reason, validation.id)
    elif tests.unlisted_failures:
        # Node also counts the parent of each failed subtest, which may be none of the named ones.
        reason = f"{report.path} counts a failure outside its test cases, which may concern the named tests"
        yield Unchecked(reason, validation.id)


def _finding(place: Place, path: str, fault: str, help: str, key: str) -> Finding:
    proof = place.node
    related = (Related(Anchor(path), f"the file that {proof.name} points to"),)
    return place.finding(
        f"{proof.name} is {proof.status}, but {path} {fault}", help, key=key, related=related
    )
