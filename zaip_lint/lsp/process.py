"""The server as a process: its streams, its log and its exit code."""

import gc
import logging
import os
import sys
from pathlib import Path
from typing import BinaryIO

from zaip_lint.engine.registry import load_registry
from zaip_lint.lsp.server import RefusalError, Server
from zaip_lint.parsing.secrets import redact

# How long a whole run may keep the event loop waiting, each time that the loop needs the interpreter.
_SWITCH_SECONDS = 0.001


class _Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


def serve(root: Path | None) -> int:
    """Gives the exit code that the protocol asks for: 1 unless the editor asked to shut down."""
    incoming, outgoing = _take_streams()
    log = logging.StreamHandler()
    log.setFormatter(_Redacting())
    log.addFilter(lambda record: not (record.exc_info and record.exc_info[0] is RefusalError))
    logging.basicConfig(level=logging.ERROR, handlers=[log])
    server = Server(load_registry(), root and Path(os.path.abspath(root)))
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()
    try:
        server.start_io(incoming, outgoing)
    finally:
        server.projects.close_all()
    return 0 if server.was_shut_down else 1


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep the protocol's streams from a plugin that prints, and from child processes."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return streams
