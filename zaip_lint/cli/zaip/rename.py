from pathlib import Path

import click

from zaip_lint.cli.common import dry_run_option, open_session, root_option
from zaip_lint.cli.editing import tell_findings, write_changes
from zaip_lint.dialects.zaip.layout import SCOPE
from zaip_lint.dialects.zaip.writers.rename import plan_rename
from zaip_lint.dialects.zaip.writers.rename_ids import renamed_nodes
from zaip_lint.editing.edits import Contents, new_contents
from zaip_lint.editing.mentions import files_of, id_pattern
from zaip_lint.model.errors import LintError
from zaip_lint.model.node import Node
from zaip_lint.model.suggest import did_you_mean
from zaip_lint.model.wording import counted, listed
from zaip_lint.session.editor import Editor
from zaip_lint.sources.listing import fields, printable
from zaip_lint.streams import tell


@click.command("rename")
@click.argument("old")
@click.argument("new")
@click.option(
    "--in",
    "file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The file whose definition is meant, where OLD is defined more than once.",
)
@dry_run_option
@root_option
def command(old: str, new: str, file: Path | None, dry_run: bool, root: Path | None) -> None:
    """Give a ZAIP record another ID.

    The definition, every link and mention, and the names of its file and attachments change together, or
    nothing does. A Requirement takes its criteria with it.
    """
    with open_session(root) as session:
        editor = Editor(session)
        project = editor.outcome.project
        node = _definition(editor, old, file)
        changes = plan_rename(project, node, new)
        ids = {each.id: id for each, id in renamed_nodes(project, node, new).items()}
        contents = new_contents(changes, project.source)
        pattern = id_pattern(ids)
        added = editor.findings_added(contents, lambda text: pattern.sub(lambda found: ids[found[0]], text))
        elsewhere = _still_mentioning(editor, node, list(ids), contents)
        files = counted(len({edit.path for edit in changes.edits}), "file")
        done = [f"renamed {one} to {other}" for one, other in ids.items()]
        done += [f"moved {move.path} to {move.destination}" for move in changes.moves]
        write_changes(editor.changes(contents, changes.moves), dry_run, [*done, f"edited {files}"])
        for note in changes.notes:
            tell(f"note: {note}")
        if elsewhere:
            tell(f"note: the old ID is still in files that are not records: {listed(elsewhere, most=4)}")
        tell_findings(added)


def _definition(editor: Editor, id: str, file: Path | None) -> Node:
    graph = editor.outcome.project.graph
    nodes = [node for node in graph.nodes if node.id == id] if id else []
    if not nodes:
        if gap := next((gap for gap in graph.gaps if gap.id == id), None):
            raise LintError(f"{gap.path} cannot be read; `zaip-lint check` says why")
        raise LintError(f"nothing has the ID {id}{did_you_mean(id, [node.id for node in graph.nodes])}")
    places = listed(dict.fromkeys(node.path for node in nodes), most=4)
    if file is not None:
        named = (editor.workspace.relative(file), file.as_posix())
        if meant := [node for node in nodes if node.path in named]:
            return meant[-1]
        raise LintError(f"{id} is not defined in {file}, but in {places}")
    # A template's copy of a Requirement is a scope of its own.
    nodes = [node for node in nodes if node.scope == SCOPE] or nodes[:1]
    if len(nodes) > 1:
        raise LintError(f"{id} is defined more than once, in {places}; choose one with --in FILE")
    return nodes[0]


def _still_mentioning(editor: Editor, node: Node, ids: list[str], contents: Contents) -> list[str]:
    repository = editor.workspace.repository
    if repository is None:
        return []
    wanted = [word for id in ids for word in ("-e", id)]
    found = fields(
        repository.run("grep", "-z", "-l", "-I", "-w", "-F", "--untracked", *wanted, may_fail=True)
    )
    return sorted(
        set(map(printable, found)) - contents.keys() - set(files_of(editor.outcome.project, node.scope))
    )
