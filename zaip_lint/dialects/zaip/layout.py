"""Where ZAIP's files live: all that can be told from a path."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from posixpath import basename, splitext

from zaip_lint.api import TEMPLATE_SCOPE as TEMPLATE_SCOPE
from zaip_lint.api import Gap, Listing, Role
from zaip_lint.dialects.zaip import kinds

SCOPE = "zaip"


FRAMEWORK = ".zaip-aios/"
RECORDS = ".agents/records/"
LEGACY_DATA = ".agents/data/"
RULES = ".agents/rules/"
TEMPLATES = ".zaip-aios/templates/"
LOCAL_DATA = (".agents/projections/runtime/", ".zaip-aios/local-data/")
REQUIREMENTS = (".agents/requirements/", ".zaip-aios/requirements/", f"{TEMPLATES}requirements/")

YAML = (".yaml", ".yml")
_RECORD_EXTENSIONS = (".md", *YAML, ".json", ".jsonl")
_LOCKS = tuple(f"{folder}framework.lock{extension}" for folder in (".zaip-aios/", "") for extension in YAML)
_DAY_FOLDER = re.compile(r"/\d{4}/\d\d?/(?:\d{4}-\d\d-)?\d\d?/")
# Nearly every file of a large project, told at a third of the cost of `holds`.
_USUAL_RECORD = re.compile(r"\.agents/records/.*/[A-Z]++-[^./]*+\.(?:md|yaml|jsonl)")
_MONTH_FOLDER = re.compile(r"/(\d{4})/(\d\d)/")
# The dots in `REL-1.2.0.yaml` are no second extension.
_SECOND_EXTENSION = re.compile(r"\.[a-z][a-z0-9_-]*$")


class Holds(Enum):
    """What a path is the place for."""

    RECORD = auto()
    REQUIREMENTS = auto()
    RULE = auto()
    CATALOG = auto()
    CONFIG = auto()
    LOCK = auto()


def claim(listing: Listing) -> Iterator[str]:
    for path in listing.paths:
        if (
            _USUAL_RECORD.fullmatch(path)
            or (path.startswith((".agents/", ".zaip-aios/", "framework.lock.")) and holds(path))
            or (may_be_attachment(path) and not _has_owner(path, listing))
        ):
            yield path


def may_be_attachment(path: str) -> bool:
    """`VAL-0001.review.md` is one, and `TASK-0005-upgrade-node.js.md` is not: the name alone cannot tell."""
    if not path.startswith((RECORDS, LEGACY_DATA)) or not path.lower().endswith(_RECORD_EXTENSIONS):
        return False
    stem = basename(path).lower().rpartition(".")[0]
    return not stem.startswith(".") and bool(_SECOND_EXTENSION.search(stem))


def _has_owner(path: str, listing: Listing) -> bool:
    folder, _, name = path.rpartition("/")
    owner = re.split(r"\.(?=[A-Za-z])", name)[0]
    return any(f"{folder}/{owner}{extension}" in listing.paths for extension in _RECORD_EXTENSIONS)


def holds(path: str) -> Holds | None:
    if path in _LOCKS:
        return Holds.LOCK
    folder, _, name = path.rpartition("/")
    stem, dot, ending = name.lower().rpartition(".")
    extension = dot + ending
    if extension not in _RECORD_EXTENSIONS or name[0] == "." or stem == "readme":
        return None
    if not path.startswith((".agents/", ".zaip-aios/")) or path.startswith(LOCAL_DATA):
        return None
    if path.startswith(RULES):
        return Holds.RULE if extension == ".md" else None
    if "." in stem and _SECOND_EXTENSION.search(stem) and not path.startswith(REQUIREMENTS):
        return None
    if extension == ".md" and "/requirements/" in path:
        return Holds.REQUIREMENTS
    if extension in YAML and stem == "catalog" and folder.endswith("/agents"):
        return Holds.CATALOG
    if path.startswith((RECORDS, LEGACY_DATA)):
        return Holds.RECORD
    return Holds.CONFIG if folder == ".zaip-aios" and extension in YAML else None


def scope_of(path: str) -> str:
    return TEMPLATE_SCOPE if path.startswith(TEMPLATES) else SCOPE


def stem_of(path: str) -> str:
    return splitext(basename(path))[0]


def extension_of(path: str) -> str:
    return splitext(path)[1].lower()


def is_legacy(path: str) -> bool:
    return path.startswith(LEGACY_DATA) or (path.startswith(RECORDS) and bool(_DAY_FOLDER.search(path)))


def month_of(path: str) -> str:
    match = _MONTH_FOLDER.search(path)
    return f"{match[1]}-{match[2]}" if match else ""


def folder_kind(path: str) -> kinds.RecordKind | None:
    """The kind that a folder above the file is named after."""
    return next(filter(None, map(kinds.by_folder, path.split("/")[:-1])), None)


def gaps(path: str) -> Iterator[Gap]:
    scope = scope_of(path)
    match holds(path):
        case Holds.REQUIREMENTS:
            yield Gap(path, scope, kinds.REQUIREMENT, Role.REQUIREMENT)
            yield Gap(path, scope, kinds.CRITERION, Role.CRITERION)
            yield Gap(path, scope, kinds.DOCUMENT)
        case Holds.CATALOG:
            yield Gap(path, scope, kinds.AGENT)
            yield Gap(path, scope, kinds.SQUAD)
        case Holds.RULE:
            yield Gap(path, scope, kinds.RULE)
        case Holds.CONFIG:
            yield Gap(path, scope, kinds.CONFIG)
        case Holds.LOCK:
            yield Gap(path, scope, kinds.LOCK)
        case _:
            yield from _record_gaps(path, scope)


def _record_gaps(path: str, scope: str) -> Iterator[Gap]:
    stem = stem_of(path)
    if named := kinds.by_id(stem):
        # `TASK-0001-send-receipts.md` is most likely TASK-0001.
        numbered = re.match(r"\D*\d+", stem)
        ids = dict.fromkeys((numbered[0] if numbered else stem, stem))
        yield from (Gap(path, scope, named.name, named.role, id) for id in ids)
        possible = [named]
    else:
        in_folder = folder_kind(path)
        possible = [in_folder] if in_folder else []
        yield from (Gap(path, scope, kind.name, kind.role) for kind in possible)
    yield from (Gap(path, scope, kind.holds) for kind in possible if kind.holds)
