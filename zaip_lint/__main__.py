"""The entry point. The hooks often have nothing to check, and then do without the command line's imports."""

import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    # A run makes millions of objects and few cycles; frequent collections would only cost time.
    gc.set_threshold(1_000_000, 50, 50)
    if sys.argv[1:2] == ["hook"] and _answered_a_client(sys.argv[2:]):
        return
    file = None
    if sys.argv[1:2] == ["check"] and "--staged" in sys.argv and sys.stdout:
        from zaip_lint.engine.replay import answer_file, valid_answer

        with suppress(OSError):  # The full run says what is wrong.
            file = answer_file(sys.argv[1:])
        if file and (answer := valid_answer(file)):
            _print(answer["output"])
            gc.freeze()
            sys.exit(answer["exit_code"])

    from zaip_lint import cli

    cli.main(file)


def _answered_a_client(arguments: list[str]) -> bool:
    """With any option or mistake in the arguments, the command line takes over."""
    from zaip_lint.agents.clients import CLIENTS, EVENTS
    from zaip_lint.agents.respond import respond
    from zaip_lint.streams import prepare_streams

    if len(arguments) != 2 or arguments[0] not in CLIENTS or arguments[1] not in EVENTS:
        return False
    prepare_streams()
    try:
        respond(arguments[0], arguments[1])
    except KeyboardInterrupt:
        sys.exit(130)
    gc.freeze()
    return True


def _print(text: str) -> None:
    try:
        with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
            stream.write(text.encode("utf-8", "backslashreplace"))
    except BrokenPipeError:
        pass  # A closed pipe does not change the exit code.
    except OSError as error:
        print(f"error: {error.strerror}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    # `python -m` puts the current folder first, where a checkout could plant a module or a plugin.
    if not sys.flags.safe_path and sys.path[0] in ("", os.getcwd()):
        del sys.path[0]
    main()
