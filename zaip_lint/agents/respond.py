"""Reads a client's request from standard input, and prints the hook's answer."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from zaip_lint.agents.clients import HookAnswer, read_input, written_for
from zaip_lint.agents.hook import answer_event
from zaip_lint.agents.messages import not_checked
from zaip_lint.model.errors import LintError
from zaip_lint.streams import complain, tell, write_to


def respond(
    client: str, event: str, root: Path | None = None, results: Sequence[Path] = (), verbose: bool = False
) -> None:
    try:
        # Python cannot exit while a thread waits on a buffered stream.
        request = read_input(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))
        answer = answer_event(client, event, request, root, results)
    except Exception as error:
        expected = isinstance(error, LintError | OSError)
        if verbose:
            complain(error, verbose=True, expected=expected)
        reason = str(error) if expected else f"zaip-lint failed: {type(error).__name__}: {error}"
        answer = HookAnswer(to_person=not_checked(reason))
    print_answer(client, answer)


def print_answer(client: str, answer: HookAnswer) -> None:
    values, remark = written_for(client, answer)
    try:
        for value in values:
            write_to(sys.stdout, f"{json.dumps(value)}\n")
    except OSError as error:
        # Not exit 2, which several clients take for "continue".
        complain(error, verbose=False, expected=False)
    for line in remark.splitlines():
        tell(line)
