"""GitHub Spec Kit: `spec.md`, `plan.md` and `tasks.md` in `specs/<feature>/`."""

import re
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
from zaip_lint.dialects.checklists.citations import CitingNode
from zaip_lint.dialects.checklists.folders import folder_of, name_of
from zaip_lint.dialects.checklists.lookalikes import beside_features
from zaip_lint.dialects.speckit import records
from zaip_lint.dialects.speckit.settings import SpecKitSettings

_FILES = ("spec.md", "plan.md", "tasks.md")
_FOREIGN = ("/.kiro/specs/", "/openspec/specs/", "/openspec/changes/")


def _claim(listing: Listing) -> Iterator[str]:
    for path in listing.paths:
        if "specs/" in path and name_of(path) in _FILES:
            # Kiro and OpenSpec have folders of the same shape.
            is_foreign = any(folder in f"/{path}" for folder in _FOREIGN)
            # A feature may stand in a grouping folder: `specs/done/001-export/`.
            if "specs" in path.split("/")[-4:-2] and not is_foreign:
                yield path


def _read(file: File) -> Iterable[Node] | None:
    # A reader compiles many patterns, and a commit seldom needs more than one reader.
    name = name_of(file.path)
    if name == "spec.md":
        from zaip_lint.dialects.speckit.spec import read
    elif name == "plan.md":
        from zaip_lint.dialects.speckit.spec import read_plan as read
    elif name == "tasks.md":
        from zaip_lint.dialects.speckit.tasks import read
    else:
        return None
    return read(file)


def _link(linking: Linking) -> Iterable[Node]:
    from zaip_lint.dialects.speckit.linking import link

    return link(linking)


def _find(text: SourceText) -> Iterable[CitedId]:
    from zaip_lint.dialects.speckit.spellings import find

    return find(text)


def _normal(id: str) -> str:
    """`FR-4` is `FR-004`."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", id).casefold()


def _gaps(path: str) -> Iterator[Gap]:
    if name_of(path) == "spec.md":
        yield Gap(path, folder_of(path), records.STORY, Role.REQUIREMENT)
        yield Gap(path, folder_of(path), records.KINDS["FR"], Role.REQUIREMENT)
        yield Gap(path, folder_of(path), records.KINDS["SC"])
        yield Gap(path, folder_of(path), records.SCENARIO)
    elif name_of(path) == "tasks.md":
        yield Gap(path, folder_of(path), records.TASK, Role.TASK)


def _views(project: Project) -> Views:
    from zaip_lint.dialects.speckit.views import SpecKitViews

    return SpecKitViews(project)


def _briefing(project: Project) -> Briefing:
    from zaip_lint.dialects.speckit.briefing import SpecKitBriefing

    return SpecKitBriefing(project)


SPECKIT = Dialect(
    name="speckit",
    claim=_claim,
    read=_read,
    views=_views,
    link=_link,
    gaps=_gaps,
    briefing=_briefing,
    records=(records.SpecKitFile, CitingNode),
    settings={"speckit": SpecKitSettings},
    overlooked=beside_features,
    proving=Proving(
        find=_find,
        # Looking first at one letter halves the time of a search.
        hint=r"(?=[FSAfsa])(?:(?:FR|SC)-|(?i:(?:fr|sc)_?\d{3}|(?:a[cs]|scenarios?)[- #]?\d))",
        normal=_normal,
        # An FR or SC is claimed only by tasks that cite it.
        claimed_with_spec=lambda node: node.kind in (records.STORY, records.SCENARIO),
    ),
    markers=(".specify",),
)
