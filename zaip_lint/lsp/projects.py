"""Which projects are open, and which of them a document belongs to."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from pygls.uris import to_fs_path

from zaip_lint.engine.registry import Registry
from zaip_lint.engine.workspace import Workspace, find_root, is_root
from zaip_lint.lsp.buffer import Buffer
from zaip_lint.lsp.session import Session


def file_of(uri: str) -> Path | None:
    """Paths compare as the system does, so two spellings of a URI give one file."""
    path = to_fs_path(uri)
    return Path(path) if path and "\0" not in path else None


class Projects:
    """Each workspace folder has a project. One in a subfolder joins them when a file of it is opened."""

    def __init__(self, registry: Registry, only: Path | None, start: Callable[[Path], Session]) -> None:
        self._registry = registry
        self._only = only
        self._start = start
        # By the real path of the root.
        self._sessions: dict[Path, Session] = {}
        self._folder_roots: list[Path] = []
        self._documents: dict[Path, tuple[Session, str]] = {}

    @property
    def sessions(self) -> list[Session]:
        return list(self._sessions.values())

    def set_folders(self, uris: Iterable[str]) -> None:
        folders = [folder for folder in map(file_of, uris) if folder and folder.is_dir()]
        roots = [self._only] if self._only else [find_root(folder, self._registry) for folder in folders]
        self._folder_roots = [root.resolve() for root in roots]
        for root in roots:
            self._session(root)
        self._tidy()

    def find(self, uri: str) -> tuple[Session, str] | None:
        """A document's project and its path there, whether it is open or not."""
        file = file_of(uri)
        return None if file is None else self._documents.get(file) or self._deepest(file)

    def open(self, uri: str, text: str, version: int) -> None:
        if file := file_of(uri):
            self._place(file, Buffer(uri, text, version, unsaved=not os.path.lexists(file)))

    def change(self, uri: str, text: str, version: int) -> None:
        if (file := file_of(uri)) in self._documents:
            session, path = self._documents[file]
            session.put(path, Buffer(uri, text, version, unsaved=True))

    def save(self, uri: str) -> None:
        if (file := file_of(uri)) in self._documents:
            session, path = self._documents[file]
            self._place(file, replace(session.buffers[path], unsaved=False))
            self._documents[file][0].look_now()

    def close(self, uri: str) -> None:
        if (file := file_of(uri)) in self._documents:
            session, path = self._documents.pop(file)
            session.put(path, None)
            session.look_now()
            self._tidy()

    def changed_on_disk(self, uris: Iterable[str]) -> None:
        files = [file for file in map(file_of, uris) if file]
        for real_root, session in self._sessions.items():
            if any(file.is_relative_to(session.root) or file.is_relative_to(real_root) for file in files):
                session.look_soon()

    def close_all(self) -> None:
        for session in self.sessions:
            session.close()
        self._sessions.clear()
        self._documents.clear()

    def _place(self, file: Path, buffer: Buffer) -> None:
        """A file's project can change: saving the first record of a new one makes its root."""
        if not self._only and is_root(root := find_root(file, self._registry), self._registry):
            self._session(root)
        before, place = self._documents.get(file), self._deepest(file)
        if place is None:
            return
        if before and before != place:
            before[0].put(before[1], None)
        session, path = self._documents[file] = place
        session.put(path, buffer)
        if not session.analyser.lists(path):
            session.look_now()
        self._tidy()

    def _deepest(self, file: Path) -> tuple[Session, str] | None:
        for root in sorted(self._sessions, key=lambda root: -len(root.parts)):
            session = self._sessions[root]
            if path := Workspace(session.root).relative(file):
                return session, path
        return None

    def _session(self, root: Path) -> None:
        if root.resolve() not in self._sessions:
            self._sessions[root.resolve()] = self._start(root)

    def _tidy(self) -> None:
        """End the projects outside the workspace that have no open file, and keep nested ones apart."""
        for root, session in list(self._sessions.items()):
            if not session.buffers and not any(map(root.is_relative_to, self._folder_roots)):
                session.publisher.show_all({})
                self._sessions.pop(root).close()
        for root, session in self._sessions.items():
            nested = [other for other in self._sessions if other != root and other.is_relative_to(root)]
            session.publisher.leave_out(tuple(f"{other.relative_to(root).as_posix()}/" for other in nested))
