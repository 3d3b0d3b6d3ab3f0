"""Runs a command, then writes its seconds, peak memory and exit code to a file.

A process of its own, because a child's peak memory starts at that of the process that spawned it.
"""

import os
import sys
import time

if __name__ == "__main__":
    figures, *command = sys.argv[1:]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    seconds = time.perf_counter() - started
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    with open(figures, "w", encoding="utf-8") as file:
        print(seconds, peak, os.waitstatus_to_exitcode(status), file=file)
