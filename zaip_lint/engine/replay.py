"""The last answer of `check --staged`, for the next commit that touches nothing that is read.

This runs before the rest of the program is imported, so it imports little. In any doubt it gives no answer.
"""

import json
import os
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from zaip_lint.engine.installation import cache_file, is_same_code
from zaip_lint.model.errors import LintError
from zaip_lint.sources.git import Repository
from zaip_lint.sources.listing import SURVEY, fields, printable

_PLAIN_FILE = "100"


class LastAnswer(TypedDict):
    # The folders that hold the code, and their stamp.
    code: list[str]
    stamp: str
    root: str
    prefix: str
    # The commit that the index was compared with. Both had the same paths, and were the same in `read`.
    commit: str
    read: list[str]
    unstaged: list[str]
    output: str
    exit_code: int


def answer_file(arguments: Sequence[str]) -> Path:
    """One for each command line, folder and kind of terminal."""
    colour = sys.stdout.isatty() and (os.environ.get("NO_COLOR"), os.environ.get("TERM"))
    in_a_commit = "GIT_INDEX_FILE" in os.environ
    return cache_file(list(arguments), os.getcwd(), os.path.lexists(".git"), colour, in_a_commit)


def keep_answer(file: Path, answer: LastAnswer) -> None:
    from zaip_lint.sources.writing import write_atomically

    body = json.dumps(answer).encode()
    with suppress(OSError, LintError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(file, _checksum(body) + body, durable=False)


def valid_answer(file: Path) -> LastAnswer | None:
    with suppress(OSError, LintError, KeyError):
        data = file.read_bytes()
        if data[4:] and data[:4] == _checksum(data[4:]):
            answer: LastAnswer = json.loads(data[4:])
            if _is_same_project(answer) and is_same_code(answer["code"], answer["stamp"]):
                return answer
    return None


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


def _is_same_project(answer: LastAnswer) -> bool:
    repository = Repository.find(Path(answer["root"]))
    if repository is None or repository.prefix != answer["prefix"] or repository.merging():
        return False
    read = set(answer["read"])
    if not all(_only_unread_files_differ(repository, commit, read) for commit in ("HEAD", answer["commit"])):
        return False
    # A nested repository is listed as a folder.
    unstaged = {printable(path) for path in fields(repository.run(*SURVEY)) if not path.endswith("/")}
    return unstaged == set(answer["unstaged"])


def _only_unread_files_differ(repository: Repository, commit: str, read: set[str]) -> bool:
    """Between the commit and the index. Any added or deleted file counts: rules see the list of paths."""
    options = ("--cached", "--raw", "-z", "--no-renames", "--relative")
    changes = fields(repository.run("diff-index", *options, commit, "--"))
    for facts, path in zip(changes[::2], changes[1::2], strict=True):
        before, after, *_, status = facts.removeprefix(":").split(" ")
        is_edit = status == "M" and before.startswith(_PLAIN_FILE) and after.startswith(_PLAIN_FILE)
        if not is_edit or printable(path) in read:
            return False
    return True
