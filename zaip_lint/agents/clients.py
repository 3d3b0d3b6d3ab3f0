"""What each agent client sends to a hook, and how it wants to be answered."""

import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

from zaip_lint.model.errors import LintError

CLIENTS = ("claude", "codex", "gemini", "cursor", "copilot", "kiro")
EVENTS = ("start", "stop")

_WAIT_SECONDS = 3
_MAX_INPUT_BYTES = 16 * 1024 * 1024


class HookInput(msgspec.Struct):
    """The fields that matter here, of all the clients. One client may run the hook of another."""

    session_id: str | None = None
    copilot_session_id: str | None = msgspec.field(default=None, name="sessionId")
    conversation_id: str | None = None
    cwd: str | None = None
    workspace_roots: list[str] = []
    stop_hook_active: bool | None = None
    loop_count: int | None = None
    status: str | None = None

    @property
    def session(self) -> str:
        return self.conversation_id or self.session_id or self.copilot_session_id or ""

    @property
    def folder(self) -> Path:
        if self.cwd:
            return Path(self.cwd)
        # Of several folders in one window, the hook is run in the one that registered it.
        roots = [Path(root).resolve() for root in self.workspace_roots if Path(root).is_dir()]
        return roots[0] if roots and Path.cwd() not in roots else Path.cwd()

    @property
    def follows_a_prompt(self) -> bool:
        """Whether the client says that no hook has sent the agent back since the person last wrote."""
        return self.stop_hook_active is False or self.loop_count == 0

    @property
    def was_cut_short(self) -> bool:
        return self.status in ("aborted", "error")


class HookAnswer(msgspec.Struct, frozen=True):
    # Sends the agent back to work. Without it, the agent may stop.
    to_agent: str = ""
    to_person: str = ""


def read_input(stream: BinaryIO) -> HookInput:
    """Reads no further than the end of the JSON, since a client may leave the stream open."""
    values: list[object] = []
    reader = threading.Thread(target=_read_json, args=(stream, values), daemon=True)
    reader.start()
    reader.join(_WAIT_SECONDS)
    if not values:
        raise LintError(f"standard input is not the client's JSON, of up to {_MAX_INPUT_BYTES >> 20} MiB")
    try:
        return msgspec.convert(values[0], HookInput)
    except msgspec.ValidationError as error:
        raise LintError(f"standard input is not the client's JSON: {error}") from None


def _read_json(stream: BinaryIO, values: list[object]) -> None:
    data = bytearray()
    while len(data) <= _MAX_INPUT_BYTES and (chunk := stream.read(1024 * 1024)):
        data += chunk
        if chunk.rstrip(b" \t\r\n\0").endswith(b"}"):
            with suppress(ValueError, RecursionError):
                values.append(json.loads(data))
                return


def written_for(client: str, answer: HookAnswer) -> tuple[list[dict[str, str]], str]:
    """The JSON lines of standard output, and the text for standard error. The exit code is always 0."""
    decision = {"decision": "block", "reason": answer.to_agent} if answer.to_agent else {}
    if client == "cursor":
        return [{"followup_message": answer.to_agent} if answer.to_agent else {}], answer.to_person
    if client == "kiro":
        return [decision] if decision else [], answer.to_person
    if client == "copilot":
        progress = {"type": "progress", "message": answer.to_person} if answer.to_person else {}
        return [line for line in (progress, decision) if line], ""
    if answer.to_person:
        decision["systemMessage"] = answer.to_person
    return [decision] if decision or client == "codex" else [], ""
