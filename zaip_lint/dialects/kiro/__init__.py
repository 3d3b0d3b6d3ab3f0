"""Kiro specs: `requirements.md` or `bugfix.md`, `design.md` and `tasks.md` below `.kiro/specs/`."""

from collections.abc import Iterable, Iterator

from zaip_lint.api import (
    Briefing,
    CitedId,
    Dialect,
    File,
    Gap,
    Linking,
    Listing,
    Node,
    Project,
    Proving,
    Role,
    SourceText,
    Views,
)
from zaip_lint.dialects.checklists.folders import folder_of, name_of
from zaip_lint.dialects.checklists.lookalikes import in_kiro_specs
from zaip_lint.dialects.kiro import records

_FILES = (*records.REQUIREMENT_FILES, "design.md", "tasks.md")
# A number after a word that may say "requirement", "validates" or "property", in any language.
# Looking first at one letter halves the time of a search.
_WORD_START = r"(?i:(?=[reawgvsp]))(?:(?i:req|exig|anford|wymag|gerek|valid|satisf|prop)[a-z]{0,12}|\bR)"
_HINT = rf"(?:{_WORD_START}|[^\x00-\x7f])[\W_]{{0,8}}\d"


def _claim(listing: Listing) -> Iterator[str]:
    for path in listing.paths:
        if ".kiro/specs/" in path and "/.kiro/specs/" in f"/{path}" and name_of(path) in _FILES:
            yield path


def _read(file: File) -> Iterable[Node] | None:
    # A reader compiles many patterns, and a commit seldom needs more than one reader.
    name = name_of(file.path)
    if name in records.REQUIREMENT_FILES:
        from zaip_lint.dialects.kiro.requirements import read
    elif name == "design.md":
        from zaip_lint.dialects.kiro.design import read
    elif name == "tasks.md":
        from zaip_lint.dialects.kiro.tasks import read
    else:
        return None
    return read(file)


def _link(linking: Linking) -> Iterable[Node]:
    from zaip_lint.dialects.kiro.linking import link

    return link(linking)


def _find(text: SourceText) -> Iterable[CitedId]:
    from zaip_lint.dialects.kiro.spellings import find

    return find(text)


def _gaps(path: str) -> Iterator[Gap]:
    if name_of(path) in records.REQUIREMENT_FILES:
        yield Gap(path, folder_of(path), records.REQUIREMENT, Role.REQUIREMENT)
        yield Gap(path, folder_of(path), records.CRITERION, Role.CRITERION)
    elif name_of(path) == "tasks.md":
        yield Gap(path, folder_of(path), records.TASK, Role.TASK)


def _views(project: Project) -> Views:
    from zaip_lint.dialects.kiro.views import KiroViews

    return KiroViews(project)


def _briefing(project: Project) -> Briefing:
    from zaip_lint.dialects.checklists.briefing import ChecklistBriefing

    return ChecklistBriefing(project)


KIRO = Dialect(
    name="kiro",
    claim=_claim,
    read=_read,
    views=_views,
    link=_link,
    gaps=_gaps,
    overlooked=in_kiro_specs,
    briefing=_briefing,
    records=(records.KiroFile, records.KiroProperty, records.KiroTask),
    proving=Proving(find=_find, hint=_HINT),
    markers=(".kiro/specs",),
)
