"""Reads a run directive: the marker, the YAML header and the fact that a request follows."""

from codecs import BOM_UTF8
from typing import Any

from zaip_lint.api import Anchor, File, Finding, Keys, Node, UnreadableError, nearest
from zaip_lint.dialects.agentlab.layout import MARKER
from zaip_lint.dialects.agentlab.records import DIRECTIVE_SCHEMA, PERMISSIONS, Directive

_MOST_BYTES = 262_144
_LONGEST_TITLE = 100


def read_directive(file: File) -> list[Node]:
    try:
        size = len(file.data.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n"))
    except UnreadableError as error:
        # Its first line could be read, so only its size stands in the way.
        _too_large(file, f"this directive {error}, and the Lab takes {_MOST_BYTES:,} bytes at most")
        file.whole = False
        file.scan()
        return []
    request = _split(file)
    if size > _MOST_BYTES:
        _too_large(file, f"this directive has {size:,} bytes, and the Lab takes {_MOST_BYTES:,} at most")
    return [] if request is None else [_directive(file, request)]


def _too_large(file: File, message: str) -> None:
    help = "move long material to files that the request names"
    file.note("agentlab/too-large", Finding(file.anchor, message, help))


def _malformed(file: File, key: str, message: str, help: str) -> None:
    file.note("agentlab/malformed-directive", Finding(file.anchor, message, help, key=key))


def _split(file: File) -> str | None:
    """Declare the header and give the request; None when it is unclear where the header is."""
    lines = file.lines
    closing = next((n for n in range(2, len(lines) + 1) if lines.line(n).strip() == "---"), None)
    if closing:
        file.declare_frontmatter(lines.offset(2), lines.offset(closing), lines.offset(closing + 1))
    if lines.line(1).strip() != MARKER:
        _malformed(file, "marker", f"text follows `{MARKER}` on its line", "start the header on line 2")
        return None
    if closing is None:
        _malformed(file, "header", "the header is never closed", "end it with a line that holds only `---`")
        return None
    request = file.text[lines.offset(closing + 1) :].strip()
    if not request:
        _malformed(file, "body", "no request follows the header", "say what is to be done, after the `---`")
    return request


def _directive(file: File, request: str) -> Directive:
    document = file.frontmatter()
    assert document is not None
    header = {} if document.value is None else document.value
    invalid = file.validate(
        header,
        DIRECTIVE_SCHEMA,
        locate=lambda keys, on_key: document.span(keys, on_key) if keys else file.lines.line_span(1),
    )

    def key(*keys: str) -> Anchor:
        return Anchor(file.path, span=document.span(("authorization", *keys), on_key=True))

    def switched_on(side: str) -> dict[str, Anchor]:
        switches = _mapping(header, "authorization", side)
        return {name: key(side, name) for name, on in switches.items() if on is True and name in PERMISSIONS}

    publishes = _mapping(header, "authorization", "publish").get("allowed")
    return Directive(
        kind="directive",
        anchor=file.anchor,
        scope=file.path,
        title=" ".join(request[:_LONGEST_TITLE].partition("\n")[0].lstrip("#").split()),
        allowed=switched_on("allow"),
        denied=switched_on("deny"),
        deny_key=key("deny"),
        publishes=publishes if isinstance(publishes, bool) else None,
        publish_key=key("publish", "allowed"),
        left_to_flag=_left_to_flag(header, invalid),
    )


def _mapping(value: Any, *keys: str) -> dict[str, Any]:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def _left_to_flag(header: Any, invalid: list[Keys]) -> str | None:
    # A field that is invalid or misspelled is not absent.
    deciding = ("target", "execution", "mode", "runtime")
    if any(not keys or nearest(str(keys[-1]), deciding) or keys[-1] in deciding for keys in invalid):
        return None
    execution = _mapping(header, "execution")
    if execution.get("mode") == "resume":
        return None if "runtime" in execution else "execution.runtime"
    return None if "target" in header else "target"
