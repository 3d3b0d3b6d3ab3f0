"""Is each file where ZAIP's layout keeps it?"""

import re
from functools import cache

from zaip_lint.api import Anchor, Finding, Findings, Need, Project, Severity, Unchecked, rule
from zaip_lint.dialects.zaip import kinds, layout
from zaip_lint.dialects.zaip.records import FrameworkLock, Record

# Git's own files, which keep a folder empty and hold no data.
_PLACEHOLDERS = ("/.gitignore", "/.gitkeep")


@rule("layout/misplaced-record", Severity.WARNING, dialect="zaip")
def misplaced_record(project: Project) -> Findings:
    """A record is outside `.agents/records/<kind>/<year>/<month>/`, or its file is named after another ID.

    Tools that look a record up by its path will miss it. Move or rename the file. Day folders are legacy and
    exempt, and so is a project whose lock says layout 2.
    """
    if any(lock.layout == 2 for lock in project.records(FrameworkLock)):
        return
    if gap := project.graph.gap_in(layout.SCOPE, kinds.LOCK):
        yield Unchecked(f"the layout is unknown, since {gap.path} cannot be read")
        return
    is_place_for = cache(_is_place_for)
    for record in project.records(Record):
        folder, _, name = record.anchor.path.rpartition("/")
        well_placed = is_place_for(folder, record.kind)
        well_named = name.startswith(f"{record.id}.") or _may_be_named(record.id, name)
        if (well_placed and well_named) or not _is_current(record.path):
            continue
        faults = [
            *([] if well_placed else [f"in {folder}/"]),
            *([] if well_named else [f"in a file named after {layout.stem_of(name)}"]),
        ]
        month = record.date[:7].replace("-", "/")
        month = month if re.fullmatch(r"\d{4}/(0[1-9]|1[0-2])", month) else "<year>/<month>"
        home = folder if well_placed else f"{layout.RECORDS}{kinds.BY_NAME[record.kind].folder}/{month}"
        file = name if well_named else record.id + layout.extension_of(name)
        yield record.at().finding(
            f"{record.id} is {', '.join(faults)}",
            f"move it to {home}/{file}{'' if well_named else ', or correct its ID'}",
        )


def _is_current(path: str) -> bool:
    return path.startswith(layout.RECORDS) and not layout.is_legacy(path)


def _is_place_for(folder: str, kind: str) -> bool:
    match = re.fullmatch(r"([^/]+)/\d{4}/(?:0[1-9]|1[0-2])", folder.removeprefix(layout.RECORDS))
    return match is not None and kinds.by_folder(match[1]) is kinds.BY_NAME[kind]


def _may_be_named(id: str, name: str) -> bool:
    """`TASK-0001-send-receipts.md` and `receipts.md` will do for TASK-0001; `TASK-00012.md` will not."""
    if name.startswith(id):
        return not name[len(id) : len(id) + 1].isalnum()
    return kinds.by_id(name) is None


@rule("layout/tracked-local-data", Severity.HIGH, dialect="zaip", needs=[Need.GIT])
def tracked_local_data(project: Project) -> Findings:
    """Git tracks a file in `.agents/projections/runtime` or `.zaip-aios/local-data`.

    They hold disposable projections and agents' checkpoints, which belong to one machine. Add the folder to
    `.gitignore`, and take it out of the index with `git rm -r --cached`.
    """
    local = [p for p in project.paths if p.startswith(layout.LOCAL_DATA) and not p.endswith(_PLACEHOLDERS)]
    tracked = (project.source.tracked() or ()) if local else ()
    for path in local:
        if path in tracked:
            folder = next(folder for folder in layout.LOCAL_DATA if path.startswith(folder))
            yield Finding(
                Anchor(path),
                f"git tracks {path}, which is local data",
                f"add {folder} to .gitignore, and run `git rm -r --cached {folder}`",
                key=path,
            )
