"""What the commands that draft records share."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import click

from zaip_lint.analysis.proof import still_needs
from zaip_lint.cli.editing import tell_findings, write_changes
from zaip_lint.dialects.zaip.layout import SCOPE
from zaip_lint.dialects.zaip.records import Work
from zaip_lint.dialects.zaip.vocabulary import Depth, normal
from zaip_lint.dialects.zaip.writers.draft import Draft
from zaip_lint.dialects.zaip.writers.finishing import GivenCheck
from zaip_lint.dialects.zaip.writers.junit_proof import read_junit_files
from zaip_lint.engine.pipeline import CheckedProject
from zaip_lint.inputs.errors import UnknownReportError
from zaip_lint.model.errors import LintError
from zaip_lint.model.result import Diagnostic
from zaip_lint.model.rule_name import RuleName
from zaip_lint.model.wording import listed
from zaip_lint.session.editor import Editor
from zaip_lint.session.inputs import name_of
from zaip_lint.streams import tell

AUTHOR = click.option("--author", metavar="NAME", help="A person, or an agent of the catalog.")
CHECKS = click.option(
    "--check",
    "checks",
    multiple=True,
    metavar="MODALITY=PLACE",
    help="A review or other check that passed, and its result: a path from the root or a URL. Repeatable.",
)
DEPTH = click.option(
    "--depth",
    "standard_depth",
    type=click.Choice([Depth.BASE.value, Depth.ELEVATED.value], case_sensitive=False),
    help="At standard risk: 2 kinds of check, or 3. Default: 3 if it has several write scopes.",
)

# A record with one of these faults is not worth writing. Others, such as too little proof, are only told.
_REFUSED = (
    "syntax/",
    "contract/",
    "safety/",
    RuleName.DUPLICATE_ID,
    RuleName.UNKNOWN_REFERENCE,
    RuleName.WRONG_KIND,
    RuleName.BROKEN_PATH,
    RuleName.FOREIGN_CRITERION,
)


def new_draft(editor: Editor) -> Draft:
    return Draft(editor.outcome.project, editor.workspace.repository, datetime.now().astimezone())


def given_check(editor: Editor, text: str) -> GivenCheck:
    """A JUnit report is pinned and judged, as under `new validation --junit`."""
    modality, _, place = text.partition("=")
    if not modality.strip() or not place.strip():
        raise LintError(f"--check takes MODALITY=PLACE, such as inspection=docs/notes.md; not `{text}`")
    workspace = editor.workspace
    if place.lower().endswith(".xml") and (workspace.root / place).is_file():
        try:
            files = read_junit_files([workspace.root / place], workspace.root, partial(name_of, workspace))
        except UnknownReportError:
            return GivenCheck(normal(modality), place)
        return GivenCheck(normal(modality), None, files)
    return GivenCheck(normal(modality), place)


def refuse_spoiled(draft: Draft, added: Sequence[Diagnostic]) -> None:
    for finding in added:
        if finding.rule.startswith(_REFUSED) and finding.location.path in draft.contents:
            raise LintError(f"nothing was written: {with_help(finding)}")


def with_help(finding: Diagnostic) -> str:
    return f"{finding.message}; {finding.help}" if finding.help else finding.message


def write_draft(
    editor: Editor,
    draft: Draft,
    after: CheckedProject,
    dry_run: bool,
    summary: Sequence[str] = (),
    about: str = "",
) -> None:
    """`after` is the project with the draft in it. Ends with what the work that it is `about` still needs."""
    added = editor.findings_new_in(after)
    refuse_spoiled(draft, added)
    contents = {path: data for path, data in draft.contents.items() if data != editor.content(path)}
    done = [f"created {id} in {path}" for id, path in draft.created.items()]
    for path in contents:
        if path not in draft.created.values():
            done.append(f"updated {path}" if path in draft.project.paths else f"created {path}")
    done += summary
    work = after.project.graph.find(about, SCOPE)
    if isinstance(work, Work) and (needs := still_needs(after.project, work)):
        done.append(f"{work.id} still needs {listed(needs, most=12)}")
    write_changes(editor.changes(contents), dry_run, done)
    for note in dict.fromkeys(draft.notes):
        tell(f"note: {note}")
    tell_findings(added)
