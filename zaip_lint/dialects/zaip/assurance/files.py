"""The files and test reports that proof points to."""

import hashlib
from functools import cache, partial
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import replace

from zaip_lint.api import Fact, InputError, Project, TestReport, read_junit, redact
from zaip_lint.dialects.zaip.assurance.proof import validation_of
from zaip_lint.dialects.zaip.records import Evidence, Report

LARGEST_REPORT = 16 * 1024 * 1024


class ReportFile(Struct, frozen=True, array_like=True):
    """This is cached, so it must hold no secret."""

    # Saves a second look at the file when it is byte for byte as recorded.
    sha256: str | None
    # The report, or what is wrong with it.
    tests: TestReport | str
    # Whether the run came to its end, and nothing in it failed.
    is_green: bool = False


def _read_report(stream: BinaryIO) -> ReportFile:
    data = stream.read(LARGEST_REPORT + 1)
    if len(data) > LARGEST_REPORT:
        return ReportFile(None, "is larger than 16 MiB, the most that is read")
    sha256 = hashlib.sha256(data).hexdigest()
    try:
        tests = _without_secrets(read_junit(data, ""))
    except InputError as error:
        return ReportFile(sha256, redact(error.cause))
    is_red = tests.interrupted or tests.unlisted_failures or any(case.failed for case in tests.cases)
    return ReportFile(sha256, tests, is_green=not is_red)


def _without_secrets(report: TestReport) -> TestReport:
    cases = [replace(case, file="", suites=()) for case in report.cases]
    names = "\n".join(case.full_name for case in cases)
    if redact(names) != names:
        cases = [replace(case, classname=redact(case.classname), name=redact(case.name)) for case in cases]
    return replace(report, cases=tuple(cases))


_JUNIT = Fact[ReportFile]("junit", ReportFile, _read_report)


class ProofFiles:
    """Several records and rules ask about each file, so each is looked up once."""

    def __init__(self, project: Project) -> None:
        self._graph = project.graph
        # A file that is not among these is `trace/broken-path`.
        self.present = set(project.paths).difference(project.source.unfollowed)
        # By path. May raise `UnreadableError`.
        self.junit = cache(partial(project.fact, _JUNIT))
        self.test_names = cache(self._test_names)

    def located(self, evidence: Evidence) -> str | None:
        if evidence.located:
            for path in evidence.located.candidates:
                if path in self.present:
                    return path
        return None

    def located_report(self, evidence: Evidence) -> Report | None:
        """The file, if it may be a report that its Validation does not pin. Records and notes are none."""
        path = self.located(evidence)
        if path is None or path.endswith((".md", ".yaml")):
            return None
        validation = validation_of(self._graph, evidence)
        pinned = validation.report if validation else None
        if pinned and (pinned.path == path or pinned.sha256 == self.junit(path).sha256):
            return None
        return Report(path, None, ())

    def _test_names(self, report: Report) -> set[str]:
        """Those of a report's tests that some proof relies on."""
        tests = self.junit(report.path).tests
        return set() if isinstance(tests, str) else {case.full_name for case in tests.select(report.tests)}


def proof_files(project: Project) -> ProofFiles:
    return project.shared(ProofFiles)
