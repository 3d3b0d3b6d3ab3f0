import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

import click

from zaip_lint.analysis.proof import still_needs
from zaip_lint.cli.common import dry_run_option, open_session, results_option, root_option
from zaip_lint.cli.zaip.drafts import (
    AUTHOR,
    CHECKS,
    given_check,
    new_draft,
    refuse_spoiled,
    with_help,
    write_draft,
)
from zaip_lint.dialects.zaip import kinds
from zaip_lint.dialects.zaip.assurance import Flaw, assurance
from zaip_lint.dialects.zaip.assurance.table import REVIEWS
from zaip_lint.dialects.zaip.layout import SCOPE
from zaip_lint.dialects.zaip.records import Release, Work
from zaip_lint.dialects.zaip.vocabulary import EXECUTED_TESTS
from zaip_lint.dialects.zaip.writers import progress
from zaip_lint.dialects.zaip.writers.asking import missing_modalities, missing_options
from zaip_lint.dialects.zaip.writers.draft import Draft
from zaip_lint.dialects.zaip.writers.finishing import Finishing, GivenProof
from zaip_lint.engine.pipeline import CheckedProject
from zaip_lint.model.errors import LintError
from zaip_lint.model.node import Phase
from zaip_lint.model.result import Diagnostic
from zaip_lint.model.severity import Severity
from zaip_lint.model.wording import listed
from zaip_lint.session.editor import Editor
from zaip_lint.session.inputs import NamedInputs
from zaip_lint.streams import tell

_FINISHED = (kinds.TASK, kinds.SPEC, kinds.PRD)
_GRAVE = (Severity.HIGH, Severity.CRITICAL)


@click.command("done")
@click.argument("id")
@results_option
@click.option(
    "--modality",
    type=click.Choice(EXECUTED_TESTS, case_sensitive=False),
    metavar="WORD",
    help="What kind of tests the results are of. Default: what each test's folder says, else what ID needs.",
)
@CHECKS
@click.option(
    "--verifier", metavar="NAME", help="Who made the reviews: a person, or an agent of the catalog."
)
@click.option("--run", "run_id", metavar="ID", help="The Run in which an agent made the reviews.")
@click.option(
    "--outcome", "outcome_ids", multiple=True, metavar="ID", help="An outcome that this shows. Repeatable."
)
@AUTHOR
@dry_run_option
@root_option
def command(
    id: str,
    results: tuple[Path, ...],
    checks: tuple[str, ...],
    author: str | None,
    dry_run: bool,
    root: Path | None,
    **more: Any,
) -> None:
    """Finish a ZAIP Task, SPEC or PRD, with proof from its tests.

    Records the Validations and Evidence, sets `final_commit` and the status, and closes a Change with its
    last Task. If anything is missing it writes nothing, says how to supply it, and exits 1. Run it again to
    renew proof that has gone stale. Given a Release, it only records that it has shipped.
    """
    with open_session(root) as session:
        editor = Editor(session, inputs=NamedInputs(results=results), base="HEAD")
        draft = new_draft(editor)
        if isinstance(release := draft.find(id, *_FINISHED, kinds.RELEASE), Release):
            if results or checks or author or any(more.values()):
                raise LintError(f"a Release takes no proof here; `zaip-lint check --release {id}` judges it")
            _mark_shipped(editor, draft, release, dry_run)
            return
        work = progress.live_work(draft, id, *_FINISHED)
        given = GivenProof(checks=[given_check(editor, check) for check in checks], **more)
        finishing = Finishing(draft, editor.workspace.root, work, given)
        if obstacles := list(finishing.obstacles()):
            _refuse(work, [f"it needs {obstacle}" for obstacle in obstacles])
        finishing.write()
        if draft.contents:
            progress.name_author(draft, work, author)
        closed = progress.close_changes(draft, work)
        after = editor.outcome_with(draft.contents)
        refuse_spoiled(draft, editor.findings_new_in(after))
        if faults := _faults(editor, after, work.id):
            _refuse(work, faults)
        summary = [f"{one.id} is done" for one in (work, *closed)]
        write_draft(editor, draft, after, dry_run, summary if draft.contents else [f"{id} is done already"])


def _mark_shipped(editor: Editor, draft: Draft, release: Release, dry_run: bool) -> None:
    if not release.live:
        raise LintError(f"{release.id} is {release.status}; make another with `zaip-lint new release`")
    if release.phase is not Phase.DONE:
        draft.set(release, "status", "done")
    after = editor.outcome_with(draft.contents)
    if grave := [finding for finding in editor.findings_new_in(after) if finding.severity in _GRAVE]:
        _refuse(release, [_foreseen(finding) for finding in grave])
    write_draft(editor, draft, after, dry_run, [f"{release.id} is done"])


def _foreseen(finding: Diagnostic) -> str:
    return f"it would get {finding.rule}: {with_help(finding)}"


def _faults(editor: Editor, after: CheckedProject, id: str) -> list[str]:
    """Why the rules would not take the work as done, and the commands that would supply what it lacks."""
    project = after.project
    work = project.graph.find(id, SCOPE)
    assert isinstance(work, Work)
    assessment = assurance(project).of(work)
    grave = [finding for finding in editor.findings_new_in(after) if finding.severity in _GRAVE]
    options = missing_options(assessment)
    needs = still_needs(project, work)
    if needs and project.inputs.results is None:
        options.insert(0, "--results PATH")
    faults = [f"it needs {listed(needs, most=12)}"] if needs else []
    if options and all(one.flaw is not Flaw.NOT_INDEPENDENT for one in assessment.shortfalls):
        # They would say again what it needs, and how to write that by hand.
        grave = [finding for finding in grave if not finding.rule.startswith("assurance/")]
    faults += [_foreseen(finding) for finding in grave]
    if assessment.why_not_judged:
        faults.append(f"it cannot be judged: {assessment.why_not_judged}")
    if not needs:
        return faults
    if options:
        faults += ["make the checks, then run:", f"  {' '.join([_command_so_far(options), *options])}"]
    if modalities := missing_modalities(assessment):
        faults.append("or record each check first, and run this again:")
        for modality in modalities:
            who = " --verifier NAME" if modality in REVIEWS else ""
            faults.append(f"  zaip-lint new validation --for {id} --modality {modality} --locator PLACE{who}")
    return faults


def _command_so_far(wanted: Sequence[str]) -> str:
    """The command as it was given, less what the wanted options replace."""
    context = click.get_current_context()
    words = ["zaip-lint", "done", context.params["id"]]
    for option in context.command.params:
        value = context.params.get(option.name or "")
        if not isinstance(option, click.Option) or option.is_flag or not value:
            continue
        for one in map(str, value) if option.multiple else [str(value)]:
            flag = option.opts[0]
            if f"{flag} NAME" not in wanted and f"{flag} {one.partition('=')[0]}=PLACE" not in wanted:
                words += flag, one
    return shlex.join(words)


def _refuse(work: Work | Release, lines: Sequence[str]) -> NoReturn:
    tell(f"Failed: {work.id} cannot be done yet, and nothing was written")
    for line in lines:
        tell(f"  {line}")
    raise click.exceptions.Exit(1)
