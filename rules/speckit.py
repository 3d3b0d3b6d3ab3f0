"""GitHub Spec Kit."""

from zaip_lint.api import Findings, Project, Severity, rule
from zaip_lint.dialects.checklists.folders import name_of
from zaip_lint.dialects.speckit.records import SpecKitFile

_LONGEST_QUESTION = 160


@rule("speckit/unresolved-clarification", Severity.WARNING, dialect="speckit")
def unresolved_clarification(project: Project) -> Findings:
    """`spec.md` still has a `[NEEDS CLARIFICATION: …]` question, although the feature has its `tasks.md`.

    The tasks were planned on a guess. Write the answer in place of the marker, or strike the marker through
    if the question is deferred. Before `tasks.md` exists, an open question is a stage and is not reported.
    """
    files = project.records(SpecKitFile)
    planned = {file.scope for file in files if name_of(file.path) == "tasks.md"}
    for file in files:
        for question in file.questions if file.scope in planned else ():
            text = question.text
            shown = text if len(text) <= _LONGEST_QUESTION else f"{text[:_LONGEST_QUESTION]}…"
            yield file.on(question.anchor).finding(
                f"the tasks are written, but this question is still open: {shown}",
                "write the answer in place of the marker, or strike it through if it is deferred",
                key=text,
            )
