"""Standard output and standard error."""

import io
import os
import sys


def use_utf8() -> None:
    """The same input gives the same bytes, whatever the locale or system."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def emit(text: str) -> None:
    """Print a result, already escaped for its format. A closed pipe does not change the exit code."""
    from zaip_lint.parsing.secrets import redact

    try:
        sys.stdout.write(redact(text))
        sys.stdout.flush()
    except BrokenPipeError:
        # Python would try again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def tell(message: str) -> None:
    """Say one line on standard error."""
    from zaip_lint.parsing.secrets import redact
    from zaip_lint.reports.escaping import for_terminal

    print(for_terminal(redact(message)), file=sys.stderr)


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
