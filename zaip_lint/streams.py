"""Standard output and standard error."""

import io
import os
import sys
from typing import TextIO

from zaip_lint.parsing.secrets import redact


def prepare_streams() -> None:
    # Python leaves None for a stream that the caller has closed. It is taken for one that nobody reads.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    # The same input gives the same bytes, whatever the locale or system.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def emit(text: str) -> None:
    """Print a result, already escaped for its format. A closed pipe does not change the exit code."""
    write_to(sys.stdout, redact(text))


def write_to(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Python would try again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):
            raise


def tell(message: str) -> None:
    """Say one line on standard error."""
    from zaip_lint.reports.escaping import for_terminal

    write_to(sys.stderr, f"{for_terminal(redact(message))}\n")


def complain(error: Exception, *, verbose: bool, expected: bool) -> None:
    if verbose:
        import traceback

        for line in "".join(traceback.format_exception(error)).splitlines():
            tell(line)
    if expected:
        tell(f"error: {error}")
    elif isinstance(error, OSError):
        tell(f"error: {error.strerror or error}{f': {error.filename}' if error.filename else ''}")
    else:
        tell(f"error: zaip-lint failed: {type(error).__name__}: {error} (--verbose shows where)")
