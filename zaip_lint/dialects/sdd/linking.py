"""Finds each map's root, and reads the files that its stages name."""

from posixpath import dirname
from urllib.parse import unquote

from msgspec.structs import replace

from zaip_lint.api import Linking, Node, PathRef
from zaip_lint.dialects.sdd import layout
from zaip_lint.dialects.sdd.records import Stage


def link(linking: Linking) -> list[Node]:
    roots = layout.roots(linking.listing.paths)
    placed: dict[Node, Stage] = {
        node: _placed(node, next(root for root in roots if node.path.startswith(root)))
        for node in linking.nodes
        if isinstance(node, Stage)
    }
    linking.follow(
        path
        for stage in placed.values()
        for path in [path for path in stage.candidates if path in linking.listing.paths][:1]
    )
    return [placed.get(node, node) for node in linking.nodes]


def _placed(stage: Stage, root: str) -> Stage:
    candidates = _candidates(stage, root)
    must_exist = (PathRef(candidates, stage.anchor, folder_ok=True),) if candidates and stage.saved else ()
    return replace(stage, root=root, candidates=candidates, paths=must_exist)


def _candidates(stage: Stage, root: str) -> tuple[str, ...]:
    if not stage.target or layout.is_link(stage.target):
        return ()
    folder = dirname(stage.path)
    if not stage.from_root:
        return (layout.resolved(folder, stage.target),)
    # A `url` may point into a file, and be percent-encoded.
    path = stage.target.partition("#")[0].lstrip("/")
    spellings = (path, unquote(path)) if path else ()
    return tuple(dict.fromkeys(layout.resolved(base, path) for base in (root, folder) for path in spellings))
