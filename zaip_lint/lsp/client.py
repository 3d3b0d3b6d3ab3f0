"""What the editor has said that it can do."""

from dataclasses import dataclass

from lsprotocol import types


@dataclass(frozen=True)
class Client:
    renders_markdown: bool = False
    watches_files: bool = False
    versions_edits: bool = False
    moves_files: bool = False

    @classmethod
    def of(cls, offered: types.ClientCapabilities) -> "Client":
        documents = offered.text_document or types.TextDocumentClientCapabilities()
        workspace = offered.workspace or types.WorkspaceClientCapabilities()
        hover = documents.hover or types.HoverClientCapabilities()
        watching = workspace.did_change_watched_files or types.DidChangeWatchedFilesClientCapabilities()
        edits = workspace.workspace_edit or types.WorkspaceEditClientCapabilities()
        moves_files = types.ResourceOperationKind.Rename in (edits.resource_operations or ())
        return cls(
            renders_markdown=types.MarkupKind.Markdown in (hover.content_format or ()),
            watches_files=bool(watching.dynamic_registration),
            versions_edits=moves_files or bool(edits.document_changes),
            moves_files=moves_files,
        )
