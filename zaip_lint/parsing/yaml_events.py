"""A stretch of YAML, and the events that ruamel.yaml's two parsers make of it."""

import re
from collections.abc import Callable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import ScalarEvent
from ruamel.yaml.reader import Reader

from zaip_lint.model.anchor import Span
from zaip_lint.model.rule_name import RuleName
from zaip_lint.parsing.problems import ParseError, Problem
from zaip_lint.parsing.text import character_span

try:
    from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
except ImportError:
    CParser = None  # It has no wheel for some platforms.

NextEvent = Callable[[], Any]

# Besides their own errors, the parsers let these out for `%YAML 1.3`, `"\UFFFFFFFF"` and broken tags.
REJECTIONS: tuple[type[Exception], ...] = (YAMLError, AssertionError, ValueError, OverflowError)

# Few files need any of these patterns, so `re` compiles them on first use.
_PROPERTIES = r"(?:(?:!<[^>]*>|[&!][^\s,\[\]{}]*)(?:\s|#[^\r\n]*)*+){1,2}"

# Both parsers break lines at the first three, as YAML 1.1 did, and they count a BOM differently.
_MISREAD = "\x85\u2028\u2029\ufeff"
# Both take the `?` of `[?x]` for the sign of a key.
_GLUED_QUESTION_MARK = r"([\[{,]\s*+)\?(?=[^\s,\]}])"
_TAB_BEFORE_NOTHING = r"\t[ \t]*+(?=[\r\n#])"
_LINE = r"([ \t?-]*+)([^\r\n]*+)"
_UNESCAPED_TAB = r"(?<!\\)\t"
_TAB_ERROR = "cannot start any token|violates? indentation"
_PRIVATE_USE = range(0xF0000, 0xFFFFE)
_PRIVATE_USE_WRITTEN = r"[\U000F0000-\U000FFFFF]|\\U(000[fF][0-9a-fA-F]{4})"


def content_start(yaml: str, event: Any) -> int:
    """Where a node starts, after any anchor and tag."""
    start: int = event.start_mark.index
    if event.anchor is None and event.ctag is None:
        return start
    properties = re.compile(_PROPERTIES).match(yaml, start, event.end_mark.index)
    return properties.end() if properties else start


class _TabReader(Reader):
    """Lets the pure parser take a tab within a line for a space, as the C parser does. Values keep theirs."""

    def __init__(self, stream: Any, loader: Any = None) -> None:
        self._spaced = ""
        super().__init__(stream, loader)

    def peek(self, index: int = 0) -> str:
        # The text is set after the reader is made.
        if not self._spaced:
            self._spaced = re.sub(
                _LINE, lambda line: line[1] + re.sub(_UNESCAPED_TAB, " ", line[2]), self.buffer
            )
        return self._spaced[self.pointer + index]


class YamlSource:
    """`yaml` is what the parsers get: offset `n` in it is offset `start + n` in `text`."""

    __slots__ = ("_originals", "end", "start", "text", "yaml")

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self.text = text
        self.start = start + text.startswith("\ufeff", start)
        self.end = len(text) if end is None else end
        self.yaml = text[self.start : self.end]
        self._originals: dict[int, str] = {}
        if not self.yaml.endswith(("\n", "\r")):
            self.yaml += "\n"
        misread = not self.yaml.isascii() and any(character in self.yaml for character in _MISREAD)
        if misread or ("?" in self.yaml and re.search(_GLUED_QUESTION_MARK, self.yaml)):
            self._disguise()

    @property
    def is_large(self) -> bool:
        """Whether the pure parser would take seconds."""
        return len(self.yaml) > 64 * 1024

    def fast_events(self) -> NextEvent:
        if CParser is None:
            parser = YAML(typ="safe", pure=True)
            parser.Reader = _TabReader
            return self._restoring(parser.parse(self.yaml).__next__)
        next_event: NextEvent = CParser(self.yaml).get_event
        return self._restoring(next_event) if self._originals else next_event

    def pure_events(self) -> NextEvent:
        return self._restoring(YAML(typ="safe", pure=True).parse(self.yaml).__next__)

    def span(self, index: int, length: int = 1) -> Span:
        """So many characters from an offset in `yaml`, all on one line."""
        span = character_span(self.text, self.start + index, self.start, self.end)
        width = length if span.end_column > span.column else 0
        return Span(span.line, span.column, span.line, span.column + width)

    def invalid(self, message: str, index: int, length: int = 1, help: str = "") -> ParseError:
        return ParseError(
            Problem(RuleName.INVALID_SYNTAX, message, self.span(index, length), help, key="yaml")
        )

    def mend_tab(self, error: Exception) -> bool:
        """If the error is a tab with only blanks or a comment after it, which is valid, make it a space."""
        if not isinstance(error, MarkedYAMLError) or not re.search(_TAB_ERROR, str(error.problem)):
            return False
        if tab := re.compile(_TAB_BEFORE_NOTHING).match(self.yaml, error.problem_mark.index):
            self.yaml = self.yaml[: tab.start()] + " " * len(tab[0]) + self.yaml[tab.end() :]
        return tab is not None

    def _disguise(self) -> None:
        """Swap the characters that would be misread for private-use ones that the text does not have."""
        written = re.finditer(_PRIVATE_USE_WRITTEN, self.yaml)
        taken = {int(found[1], 16) if found[1] else ord(found[0]) for found in written}
        free = (code for code in _PRIVATE_USE if code not in taken)
        self._originals = dict(zip(free, _MISREAD + "?", strict=False))
        for code, original in self._originals.items():
            if original == "?":
                self.yaml = re.sub(_GLUED_QUESTION_MARK, rf"\1{chr(code)}", self.yaml)
            else:
                self.yaml = self.yaml.replace(original, chr(code))

    def _restoring(self, next_event: NextEvent) -> NextEvent:
        def restored() -> Any:
            event = next_event()
            if type(event) is ScalarEvent and not event.value.isascii():
                # The trip through UTF-16 joins escaped surrogate pairs and replaces lone halves.
                value = event.value.translate(self._originals)
                event.value = value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
            return event

        return restored
