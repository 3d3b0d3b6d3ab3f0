"""Is the log of a smoke or cleanroom test that of the candidate?"""

from collections.abc import Iterator

from zaip_lint.api import Finding, ParseError, Place, Project, UnreadableError
from zaip_lint.dialects.zaip.assurance import assurance
from zaip_lint.dialects.zaip.assurance.files import proof_files
from zaip_lint.dialects.zaip.assurance.proof import validation_of
from zaip_lint.dialects.zaip.records import Evidence, Proof, Release, Validation
from zaip_lint.dialects.zaip.releases import CANDIDATE_SUITES, short


def borrowed_logs(project: Project, release: Release) -> Iterator[Finding]:
    """A log that names the candidate's hash is the candidate's, whoever else points to it."""
    own = release.candidate
    of_others = {
        proof: candidate
        for proof in project.records(Proof)
        if (candidate := _candidate(project, proof)) and candidate != own
    }
    others = {*of_others.values(), *(one.candidate for one in project.records(Release) if one.candidate)}
    for proof in (*assurance(project).validations(release), *assurance(project).evidence(release)):
        log = _log(project, proof.record)
        if not (own and log and proof.candidate == own and proof.modality in CANDIDATE_SUITES):
            continue
        text = _text(project, log)
        if own[:12] in text:
            continue
        help = f"run {proof.modality} on the file that ships, and have its log print that file's SHA-256"
        start = f"{proof.id} is {proof.modality} proof of {short(own)}, but {log}"
        cause = f"{proof.validation.id} {log}"
        if named := next((other for other in sorted(others) if other in text), None):
            message = f"{start} names another candidate, {short(named)}"
            yield _place(proof.record).finding(message, help, key="log", cause=cause)
        elif lender := next((one for one in of_others if _same_log(project, proof.record, one)), None):
            yield _place(proof.record).finding(
                f"{start} is the log of {lender.id}, for {short(of_others[lender])}",
                help,
                key="log",
                related=(_place(lender).related(f"{lender.id} has the same log"),),
                cause=cause,
            )


def _candidate(project: Project, proof: Proof) -> str | None:
    validation = validation_of(project.graph, proof) if isinstance(proof, Evidence) else None
    return proof.candidate or (validation.candidate if validation else None)


def _log(project: Project, proof: Proof) -> str | None:
    if isinstance(proof, Evidence):
        return proof_files(project).located(proof)
    report = proof.report if isinstance(proof, Validation) else None
    return report.path if report and report.path in project.paths else None


def _place(proof: Proof) -> Place:
    return proof.at("locator") if isinstance(proof, Evidence) else proof.at("report", "path")


def _text(project: Project, path: str) -> str:
    try:
        return project.file(path).text.lower()
    except (ParseError, UnreadableError):
        return ""


def _same_log(project: Project, proof: Proof, other: Proof) -> bool:
    # A Release whose own suites disagree on the candidate is reported for that.
    if proof.modality != other.modality and proof.ids("subject_id") == other.ids("subject_id"):
        return False
    here, there = (one.located if isinstance(one, Evidence) else None for one in (proof, other))
    # One file may have an entry for each release.
    is_one_file = _log(project, proof) == _log(project, other)
    if is_one_file and here and there and (here.candidates, here.line) != (there.candidates, there.line):
        return False
    return _content(project, proof) is not None and _content(project, proof) == _content(project, other)


def _content(project: Project, proof: Proof) -> str | None:
    """The hash that its log had when it was recorded, else the one that it has."""
    pin = proof.report if isinstance(proof, Validation) else proof
    if recorded := getattr(pin, "sha256", None):
        return str(recorded)
    path = _log(project, proof)
    try:
        return project.digest(path).normalised if path else None
    except UnreadableError:
        return None
