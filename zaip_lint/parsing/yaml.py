"""YAML 1.2. The C parser is tried first; the pure one, twenty times slower, has the last word."""

from collections.abc import Callable

from zaip_lint.parsing.document import Document, Layout
from zaip_lint.parsing.text import refuse_conflict
from zaip_lint.parsing.yaml_events import REJECTIONS, NextEvent, YamlSource
from zaip_lint.parsing.yaml_values import Misread, ValueBuilder

# The C parser's words for valid YAML that people do write. In a large file, nothing else gets a second try.
_DOUBTFUL = ("unexpected ':'", "Unicode character escape", "anchor", "alias")
# Each one that the parsers trip over costs another parse.
_MOST_STRAY_TABS = 100


def parse_yaml(text: str, start: int = 0, end: int | None = None) -> Document:
    """The one document in `text[start:end]`, with spans in the whole text. An empty one is None."""
    refuse_conflict(text, start, end)
    source = YamlSource(text, start, end)
    for _ in range(_MOST_STRAY_TABS):
        try:
            return _read(source, source.fast_events, wary=True)
        except REJECTIONS as error:
            errors = [error]
        if source.is_large or not source.mend_tab(errors[0]):
            break
    if _deserves_second_try(source, errors[0]):
        try:
            return _read(source, source.pure_events, wary=False)
        except REJECTIONS as error:
            errors.append(error)
    from zaip_lint.parsing.yaml_errors import explain

    raise explain(source, errors)


def _deserves_second_try(source: YamlSource, error: Exception) -> bool:
    return (
        not source.is_large or isinstance(error, Misread) or any(words in str(error) for words in _DOUBTFUL)
    )


def _read(source: YamlSource, events: Callable[[], NextEvent], wary: bool) -> Document:
    def parse_again() -> Layout:
        from zaip_lint.parsing.yaml_places import lay_out

        return lay_out(source, events())

    builder = ValueBuilder(source, events(), wary)
    value = builder.document()
    return Document(value, parse_again, builder.has_duplicates)
