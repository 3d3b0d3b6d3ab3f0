import shutil
from pathlib import Path

import click

from zaip_lint.agents.clients import CLIENTS
from zaip_lint.agents.setup import steps_for, with_clients
from zaip_lint.cli.common import dry_run_option, open_session, root_option
from zaip_lint.cli.editing import write_changes
from zaip_lint.dialects.markdown.adoption import offered_settings
from zaip_lint.dialects.zaip.writers import adoption
from zaip_lint.dialects.zaip.writers.adoption import IGNORES, PROJECT_CONFIG
from zaip_lint.editing.edits import Contents
from zaip_lint.editing.pre_commit import HOOKS, has_hook, hook_entry, with_flag, with_hook
from zaip_lint.editing.settings_file import with_settings
from zaip_lint.engine.configuration import FILE_NAME
from zaip_lint.model.anchor import Anchor
from zaip_lint.model.rule_name import RuleName
from zaip_lint.model.wording import counted
from zaip_lint.session import Session
from zaip_lint.session.editor import Editor
from zaip_lint.streams import tell

# What `--strict` sets: all that an upgrade leaves off, so that it changes no verdict unasked.
_STRICT = {"strict": True, "proof": {"require": True}, "coverage": {"allow-shrinking": True}}


@click.command("init")
@click.option("--strict", is_flag=True, help="Also turn on the strict checks: a claim then needs a test.")
@click.option(
    "--agent",
    "clients",
    type=click.Choice(CLIENTS),
    multiple=True,
    help="Also register the stop hook and the MCP server with this coding agent. Repeatable.",
)
@dry_run_option
@root_option
def command(strict: bool, clients: tuple[str, ...], dry_run: bool, root: Path | None) -> None:
    """Add a pre-commit hook; with --strict, make each tick need a test.

    Where there are no records yet, it also starts a ZAIP project. It only adds, and running it again
    changes nothing.
    """
    with open_session(root) as session:
        editor = Editor(session, allow_empty=True)
        project = editor.outcome.project
        dialects = project.loaded.dialects
        has_no_format = not dialects and not _is_set_up_for_another_format(session)
        offer = offered_settings(project) if has_no_format and PROJECT_CONFIG not in project.paths else []
        starting = has_no_format and not offer
        wanted: Contents = {}
        if starting and PROJECT_CONFIG not in project.paths:
            wanted[PROJECT_CONFIG] = adoption.project_config(editor.workspace.root.resolve().name)
        if starting or "zaip" in dialects:
            wanted[IGNORES] = adoption.with_ignore_lines(editor.content(IGNORES) or b"")
        # Without `require`, an agent's ticked box with no test would not be sent back.
        tightens = strict or (clients and project.settings.proof is None)
        if tightens:
            settings = _STRICT if strict else {"proof": _STRICT["proof"]}
            table = project.configuration.anchor or Anchor(FILE_NAME)
            wanted[table.path] = with_settings(editor.content(table.path) or b"", table, settings)
        # Starting a ZAIP project brings what is already under `.agents/` into view.
        outcome = editor.outcome_with(wanted) if tightens or starting else editor.outcome
        findings = len(outcome.result.findings)
        had_hook = has_hook(_hooks_now(editor))
        if not had_hook:
            wanted |= _new_hook(editor, new_only=findings > 0, empty=not dialects and not starting)
        elif tightens and findings:
            wanted |= _hook_for_new_findings(editor)
        contents = {path: data for path, data in wanted.items() if data != editor.content(path)}
        changes = with_clients(editor.changes(contents), clients, project)
        there = changes.expected or {}
        done = [f"{'created' if there[path] is None else 'added to'} {path}" for path in changes.contents]
        steps = _hook_steps(editor, findings, changed=HOOKS in contents, is_new=not had_hook)
        if starting:
            steps.append("write a first record with `zaip-lint new requirement`")
        if strict and any(one.rule == RuleName.AMBIGUOUS_CITATION for one in outcome.result.findings):
            steps.append("run `zaip-lint cite` to name the spec that each test means")
        if not outcome.project.settings.requires_tests:
            steps.append("run `zaip-lint init --strict`, and work that is marked done will need a test")
        if tightens and not strict:
            steps.append("give `check` in CI --new-only, or old claims need tests too: `require` is now on")
        if clients:
            steps += steps_for(clients)
        said = (done or ["nothing to add"]) + [f"next: {step}" for step in steps]
        if offer:
            said += [f"next: to check the numbered requirements here, add this to {FILE_NAME}:", *offer]
        write_changes(changes, dry_run, said)


def _is_set_up_for_another_format(session: Session) -> bool:
    """A tool's own folder, such as `.kiro`, shows that before its first record does."""
    others = [dialect for dialect in session.registry.dialects.values() if dialect.name != "zaip"]
    for dialect in others:
        for marker in dialect.markers:
            top = marker.partition("/")[0]
            sign = top if top.lstrip(".") == dialect.name else marker
            if (session.workspace.root / sign).exists():
                return True
    return False


def _hooks_file(editor: Editor) -> Path:
    repository = editor.workspace.repository
    return (repository.top if repository else editor.workspace.root) / HOOKS


def _hooks_now(editor: Editor) -> bytes:
    path = _hooks_file(editor)
    return path.read_bytes() if path.is_file() else b""


def _may_write_hooks(editor: Editor) -> bool:
    """Nothing is written outside the root, nor to a file that git ignores."""
    return not editor.job.prefix and (HOOKS in editor.job.source.paths or not _hooks_file(editor).exists())


def _new_hook(editor: Editor, *, new_only: bool, empty: bool) -> Contents:
    prefix = editor.job.prefix
    # Hooks run at the git top level.
    flags = {"--new-only": new_only, "--allow-empty": empty, f"--root={prefix.rstrip('/')}": prefix}
    entry = hook_entry(flag for flag, wanted in flags.items() if wanted)
    if _may_write_hooks(editor) and (extended := with_hook(_hooks_now(editor), entry)):
        return {HOOKS: extended}
    for line in (
        f"note: for the hook, add this under `repos:` in {_hooks_file(editor)}",
        *entry.splitlines(),
    ):
        tell(line)
    return {}


def _hook_for_new_findings(editor: Editor) -> Contents:
    if _may_write_hooks(editor) and (changed := with_flag(_hooks_now(editor), "--new-only")):
        return {HOOKS: changed}
    tell(f"note: to let old findings pass, the hook in {_hooks_file(editor)} needs --new-only")
    return {}


def _hook_steps(editor: Editor, findings: int, *, changed: bool, is_new: bool) -> list[str]:
    steps = []
    if findings:
        old = "; the hook lets committed ones pass (--new-only)" if changed else ""
        steps.append(f"`zaip-lint check` shows {counted(findings, 'finding')}{old}")
    if changed and is_new:
        git = "" if editor.workspace.repository else "`git init` and "
        steps.append(f"run {git}`pre-commit install` to turn the hook on")
        if not shutil.which("zaip-lint"):
            steps.append("put zaip-lint on PATH, where the hook looks for it")
    return steps
