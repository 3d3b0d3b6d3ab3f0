"""What one project shows in the editor."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lsprotocol import types
from pygls.lsp.server import LanguageServer


class Page(NamedTuple):
    """One file's diagnostics. The version is its buffer's, if it is open."""

    uri: str
    version: int | None
    diagnostics: Sequence[types.Diagnostic]


class Publisher:
    """Sends only what is news, and clears what is no longer so."""

    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._pages: Mapping[str, Page] = {}
        self._shown: dict[str, Page] = {}
        self._nested: tuple[str, ...] = ()
        self._complaint = ""
        self._notes: Sequence[str] = ()

    def show_all(self, pages: Mapping[str, Page]) -> None:
        self._pages = pages
        for path in [path for path in self._shown if path not in pages]:
            self._clear(path)
        for path, page in pages.items():
            self.show(path, page)

    def show(self, path: str, page: Page) -> None:
        shown = self._shown.get(path)
        if shown and (shown.uri != page.uri or path.startswith(self._nested)):
            self._clear(path)
        if path.startswith(self._nested) or page == shown:
            return
        if page.diagnostics or path in self._shown:
            self._send(page)
            self._shown[path] = page
        if not page.diagnostics:
            self._shown.pop(path, None)

    def leave_out(self, folders: tuple[str, ...]) -> None:
        """Say nothing of these folders: they are projects of their own."""
        if folders != self._nested:
            self._nested = folders
            self.show_all(self._pages)

    def complain(self, message: str, *, aloud: bool = True) -> None:
        """Say once what stands in the way of checking. An empty message says that nothing does."""
        if message and message != self._complaint:
            text = f"zaip-lint: {message}"
            if aloud:
                self._server.window_show_message(types.ShowMessageParams(types.MessageType.Error, text))
            else:
                self._server.window_log_message(types.LogMessageParams(types.MessageType.Error, text))
        self._complaint = message

    def note(self, notes: Sequence[str]) -> None:
        for note in notes:
            if note not in self._notes:
                self._server.window_log_message(types.LogMessageParams(types.MessageType.Info, note))
        self._notes = notes

    def _clear(self, path: str) -> None:
        self._send(Page(self._shown.pop(path).uri, None, []))

    def _send(self, page: Page) -> None:
        self._server.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(page.uri, page.diagnostics, page.version)
        )
