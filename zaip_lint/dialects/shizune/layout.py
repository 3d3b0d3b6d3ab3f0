"""Where Shizune's files live: all that can be told from a path. A root is empty or ends in `/`."""

import re
from collections.abc import Collection, Iterable
from posixpath import splitext

from zaip_lint.api import Listing
from zaip_lint.dialects.shizune.records import DIALECT

REGISTRY = "governance/registro-projetos.yaml"


def claim(listing: Listing) -> list[str]:
    handoffs = [p for p in listing.paths if "handoff" in p.lower() and extension_of(p) in (".md", ".json")]
    registries = [path for path in listing.paths if REGISTRY in path and is_registry(path)]
    logs = [path for path in listing.paths if "logs/" in path and report_root(path) is not None]
    # Only Markdown can say that it is a report. The rest is claimed so that history notices its changes.
    if not (handoffs or registries or DIALECT in listing.settings.paths):
        return [path for path in logs if extension_of(path) == ".md"]
    return [*handoffs, *registries, *logs]


def is_skipped(path: str) -> bool:
    return not {"templates", "archive"}.isdisjoint(path.split("/")[:-1])


def is_registry(path: str) -> bool:
    return f"/{path}".endswith(f"/{REGISTRY}")


def extension_of(path: str) -> str:
    return splitext(path)[1].lower()


def partner_of(path: str, paths: Collection[str]) -> str:
    """Where a handoff's other half is, or would be."""
    stem, other = splitext(path)[0], ".md" if extension_of(path) == ".json" else ".json"
    return (
        stem + other.upper() if stem + other not in paths and stem + other.upper() in paths else stem + other
    )


def report_root(path: str) -> str | None:
    """The folder that holds `logs/<year>/<slug>/`, for a file below that. Hidden files only keep folders."""
    found = re.match(r"((?:[^/]+/)*?)logs/[0-9]{4}/(?:[^/]+/)+[^./][^/]*\Z", path)
    return found[1] if found else None


def roots(paths: Iterable[str]) -> list[str]:
    """The folders that hold a registry, the deepest first."""
    return sorted((path.removesuffix(REGISTRY) for path in paths if is_registry(path)), key=len, reverse=True)


def root_of(path: str, roots: Iterable[str]) -> str:
    return next((root for root in roots if path.startswith(root)), "")


def is_url(target: str) -> bool:
    return bool(re.match(r"[A-Za-z][A-Za-z0-9+.-]+:|//", target))
