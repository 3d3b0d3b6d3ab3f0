"""What each agent client sends to a hook, and how it wants to be answered."""

import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from zaip_lint.model.errors import LintError

CLIENTS = ("claude", "codex", "gemini", "cursor", "copilot", "kiro")
EVENTS = ("start", "stop")

_WAIT_SECONDS = 3
_MAX_INPUT_BYTES = 16 * 1024 * 1024

# The fields that matter here, of all the clients. One client may run the hook of another.
FIELD_TYPES = {
    "session_id": str,
    "sessionId": str,
    "conversation_id": str,
    "cwd": str,
    "workspace_roots": list,
    "stop_hook_active": bool,
    "loop_count": int,
    "status": str,
}


class HookInput(NamedTuple):
    session: str
    cwd: str | None
    workspace_roots: list[str]
    # The client says that no hook has sent the agent back since the person last wrote.
    follows_a_prompt: bool
    was_cut_short: bool

    @property
    def folder(self) -> Path:
        if self.cwd:
            return Path(self.cwd)
        # Of several folders in one window, the hook is run in the one that registered it.
        roots = [Path(root).resolve() for root in self.workspace_roots if Path(root).is_dir()]
        return roots[0] if roots and Path.cwd() not in roots else Path.cwd()


class HookAnswer(NamedTuple):
    # Sends the agent back to work. Without it, the agent may stop.
    to_agent: str = ""
    to_person: str = ""


def read_input(stream: BinaryIO) -> HookInput:
    """Reads no further than the end of the JSON, since a client may leave the stream open."""
    values: list[dict[str, Any]] = []
    reader = threading.Thread(target=_read_json, args=(stream, values), daemon=True)
    reader.start()
    reader.join(_WAIT_SECONDS)
    if not values:
        raise LintError(f"standard input is not the client's JSON, of up to {_MAX_INPUT_BYTES >> 20} MiB")
    return _input_of(values[0])


def _input_of(sent: dict[str, Any]) -> HookInput:
    fields = {name: sent[name] for name in FIELD_TYPES if sent.get(name) is not None}
    for name, value in fields.items():
        holds_other_than_text = isinstance(value, list) and not all(isinstance(one, str) for one in value)
        if type(value) is not FIELD_TYPES[name] or holds_other_than_text:
            raise LintError(f"standard input is not the client's JSON: `{name}` is of the wrong type")
    return HookInput(
        session=fields.get("conversation_id") or fields.get("session_id") or fields.get("sessionId", ""),
        cwd=fields.get("cwd"),
        workspace_roots=fields.get("workspace_roots", []),
        follows_a_prompt=fields.get("stop_hook_active") is False or fields.get("loop_count") == 0,
        was_cut_short=fields.get("status") in ("aborted", "error"),
    )


def _read_json(stream: BinaryIO, values: list[dict[str, Any]]) -> None:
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
