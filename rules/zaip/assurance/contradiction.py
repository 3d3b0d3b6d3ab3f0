"""Do the files that approved proof points to say what it claims?"""

from zaip_lint.api import Findings, Phase, Project, Severity, listed, part_of, rule
from zaip_lint.dialects.zaip.assurance import assurance
from zaip_lint.dialects.zaip.assurance.contradiction import contradictions
from zaip_lint.dialects.zaip.assurance.unsound import unsound_proof
from zaip_lint.dialects.zaip.records import Task
from zaip_lint.dialects.zaip.vocabulary import MODALITIES

from .depth import missing_modality


@rule("assurance/contradicted-proof", Severity.CRITICAL, dialect="zaip")
def contradicted_proof(project: Project) -> Findings:
    """Approved proof points to a file that says otherwise.

    The file no longer has the `sha256` that was recorded; or the JUnit report cannot be read, shows a
    failure or error among the named `tests` (all, if none is named), or shows none of them passing. A
    skipped test has not passed, and an interrupted run proves nothing. A failure that the report ties to no
    test counts when all tests are meant. A JUnit report that an Evidence locates is held to the same.

    These fail only with `require = true` under `[proof]`: Evidence that points to its own subject, or gives a
    document as a test run; one run filed under two modalities; an approved review with an unresolved blocking
    finding; a failed Validation of done work that nothing replaces.

    Restore the file, or make the check again and record its result. Keep a copy of the report beside its
    Validation, because the next test run overwrites the original.
    """
    return [*contradictions(project), *unsound_proof(project)]


@part_of(missing_modality, dialect="zaip")
def invented_modalities(project: Project) -> Findings:
    for task in project.records(Task):
        if task.phase is not Phase.DONE or not task.id or not project.graph.is_first(task):
            continue
        work = assurance(project).of(task)
        for proof in (work.validations, work.evidence) if work.row.distinct else ():
            modalities = {one.modality for one in proof}
            words = set(filter(None, modalities.difference(MODALITIES)))
            if len(modalities) >= work.row.validations > len(modalities - words):
                invented = next(one.record for one in proof if one.modality in words)
                shown = listed(sorted(f"`{word}`" for word in words))
                yield invented.at("modality").finding(
                    f"{task.id} needs {work.row.validations} distinct modalities, and has them only "
                    f"with {shown}, which ZAIP does not know",
                    "name the kind of check that it was, such as inspection or static-analysis",
                    key="invented",
                    opt_in=True,
                )
                break
