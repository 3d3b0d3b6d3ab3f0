"""What the hook remembers of one agent session in one project, in a private folder of the user's cache."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from zaip_lint.agents.messages import Objection
from zaip_lint.engine.installation import cache_folder
from zaip_lint.model.errors import LintError

_KEPT_SECONDS = 7 * 24 * 3600


class Rounds(NamedTuple):
    """How often the agent has been sent back since the last prompt, and with what."""

    made: int = 0
    sent: frozenset[str] = frozenset()
    # All that was wrong at the last stop, whether or not the message had room for it.
    found: frozenset[str] = frozenset()


class LastReview(NamedTuple):
    """What the rules found. It holds while the files and the code that it depends on stay the same."""

    objections: Sequence[Objection]
    # Paths, each with a reason.
    not_checked: Sequence[tuple[str, str]] = ()
    read: Sequence[str] = ()
    # Of the working tree; None if the review depends on more than files.
    fingerprint: str | None = None
    code: Sequence[str] = ()
    stamp: str = ""


class HookState:
    def __init__(self, root: Path, session_id: str) -> None:
        self.root = root.resolve()
        name = sha256(ascii((os.fspath(self.root), session_id)).encode()).hexdigest()[:32]
        self._folder = cache_folder() / "agent-sessions" / name

    @classmethod
    def around(cls, folder: Path, session_id: str) -> "HookState | None":
        """The agent may have changed folder, or have added or deleted what marks the root."""
        folder = folder.resolve()
        for candidate in (folder, *folder.parents):
            state = cls(candidate, session_id)
            if state._folder.is_dir():
                return state
            if (candidate / ".git").exists():
                break
        return None

    def enter(self, client: str) -> None:
        """Makes the folder, and keeps it from being cleaned up for another week."""
        if self._folder.resolve().is_relative_to(self.root):
            raise LintError("the cache folder is inside the project; set ZAIP_LINT_CACHE_DIR to one outside")
        for folder in (self._folder.parent.parent, self._folder.parent, self._folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It holds copies of uncommitted files.
        self._folder.chmod(0o700)
        (self._folder / f"{client}.client").touch()
        os.utime(self._folder)
        for other in self._folder.parent.iterdir():
            with suppress(OSError):
                if time.time() - other.stat().st_mtime > _KEPT_SECONDS:
                    import shutil

                    shutil.rmtree(other)

    def has_entered(self, client: str) -> bool:
        return (self._folder / f"{client}.client").exists()

    def rounds(self) -> Rounds:
        try:
            made, sent, found = json.loads(self.file_of(Rounds).read_bytes())
        except (FileNotFoundError, ValueError):
            return Rounds()
        return Rounds(made, frozenset(sent), frozenset(found))

    def last_review(self) -> LastReview | None:
        try:
            objections, *rest = json.loads(self.file_of(LastReview).read_bytes())
            return LastReview([Objection(*one) for one in objections], *rest)
        except (FileNotFoundError, ValueError, TypeError):
            return None

    def save(self, value: Rounds | LastReview) -> None:
        self.write(type(value), json.dumps(value, default=sorted).encode())

    def file_of(self, kind: type) -> Path:
        return self._folder / kind.__name__

    def write(self, kind: type, data: bytes) -> None:
        from zaip_lint.sources.writing import write_atomically

        write_atomically(self.file_of(kind), data)
