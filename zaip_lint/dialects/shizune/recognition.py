"""Tells Shizune's files from others of the same name, before any parser is loaded."""

from posixpath import basename

from zaip_lint.api import File, Node
from zaip_lint.dialects.shizune import layout
from zaip_lint.dialects.shizune.frontmatter import tipo_of
from zaip_lint.dialects.shizune.narrative import read_narrative
from zaip_lint.dialects.shizune.records import DIALECT, REPORT, TEMPLATE
from zaip_lint.dialects.shizune.state import read_state

_TELLING_KEYS = ("paradas", "immediate_next_step")


def read(file: File) -> list[Node] | None:
    """A file that shows by itself what it is."""
    if layout.is_skipped(file.path):
        return None
    if layout.is_registry(file.path):
        file.scan()
        return []
    if layout.extension_of(file.path) == ".json":
        return _read_if_handoff(file)
    tipo = tipo_of(file) if layout.extension_of(file.path) == ".md" else ""
    if tipo == "handoff":
        return read_narrative(file)
    return _report(file) if tipo == "relatorio" and layout.report_root(file.path) is not None else None


def read_linked(file: File) -> list[Node] | None:
    """A file in a root's `logs/`, else the other half of a handoff."""
    extension = layout.extension_of(file.path)
    if extension == ".md" and tipo_of(file) == "template":
        return [Node(kind=TEMPLATE, anchor=file.anchor, scope=DIALECT)]
    if layout.report_root(file.path) is not None:
        return _report(file)
    return read_state(file, file.json().value) if extension == ".json" else read_narrative(file)


def _read_if_handoff(file: File) -> list[Node] | None:
    text = file.sample()
    if '"handoff_id"' not in text or not any(f'"{key}"' in text for key in _TELLING_KEYS):
        return None
    # With these keys, a file that does not parse is taken for a broken handoff.
    content = file.json().value
    if isinstance(content, dict) and "handoff_id" in content and not content.keys().isdisjoint(_TELLING_KEYS):
        return read_state(file, content)
    return None


def _report(file: File) -> list[Node]:
    file.scan()
    return [Node(kind=REPORT, anchor=file.anchor, scope=DIALECT, title=basename(file.path), immutable=True)]
