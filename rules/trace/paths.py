"""Do the files that records point to exist?"""

import io
from collections.abc import Callable
from functools import cache, partial
from typing import BinaryIO

from zaip_lint.api import (
    Fact,
    Findings,
    PathRef,
    Project,
    RuleName,
    Severity,
    Suggester,
    Unchecked,
    UnreadableError,
    counted,
    rule,
)


def _count_lines(stream: BinaryIO) -> int:
    # Latin-1 takes any bytes, and the wrapper turns all three line ends into one.
    with io.TextIOWrapper(stream, encoding="latin-1") as text:
        count, last = 0, "\n"
        for chunk in iter(partial(text.read, 1 << 20), ""):
            count, last = count + chunk.count("\n"), chunk[-1]
    return count + (last != "\n")


_LINE_COUNT = Fact[int]("line-count", int, _count_lines)


@rule(RuleName.BROKEN_PATH, Severity.HIGH)
def broken_path(project: Project) -> Findings:
    """A locator, report or link names a file that does not exist, or a line that the file does not have.

    Paths are relative to the root, and a file that git ignores does not count: nobody else would have it.
    URLs are never fetched. In a Lesson or a review's finding this is only `info`, because code moves on.
    """
    suggester = cache(lambda: Suggester(project.paths))
    present = set(project.paths).difference(project.source.unfollowed)
    lines_in = cache(partial(project.fact, _LINE_COUNT))
    for node in project.graph.nodes:
        if not node.paths or not node.live:
            continue
        for reference in node.paths:
            wanted = reference.candidates[0]
            try:
                if wanted in present:
                    problem = _missing_line(wanted, reference.line, lines_in)
                else:
                    problem = _problem(project, reference, lines_in)
            except UnreadableError as error:
                yield Unchecked(f"{wanted} {error}", node.id)
                continue
            if problem:
                help = "point to a file that is in git, from the project's root"
                if wanted not in project.paths and (near := suggester().near(wanted, edits=2)):
                    help = f"did you mean {near[0]}?"
                message = f"{node.name} points to {problem}"
                yield node.on(reference.anchor).finding(
                    message, help, key=wanted, severity=reference.severity
                )


def _problem(project: Project, reference: PathRef, lines_in: Callable[[str], int]) -> str | None:
    wanted = reference.candidates[0]
    path = next((candidate for candidate in reference.candidates if candidate in project.paths), None)
    if path is None:
        if any(map(project.is_folder, reference.candidates)):
            return None if reference.folder_ok else f"{wanted}, which is a folder and not a file"
        if wanted.startswith(("/", "../")):
            return f"{wanted}, which is outside the project"
        return f"{wanted}, which does not exist, or is not in git"
    if why := project.source.unfollowed.get(path):
        return f"{path}, which {why}"
    return _missing_line(path, reference.line, lines_in)


def _missing_line(path: str, line: int | None, lines_in: Callable[[str], int]) -> str | None:
    if line is None or 1 <= line <= lines_in(path):
        return None
    return f"line {line} of {path}, which has {counted(lines_in(path), 'line')}"
