"""Turns key paths into spans in a file of any format, by parsing it again."""

from functools import cached_property

from zaip_lint.model.anchor import Keys, Span
from zaip_lint.model.lines import LineTable
from zaip_lint.parsing.document import Document, Layout, Shape
from zaip_lint.parsing.formats import format_of
from zaip_lint.parsing.frontmatter import find_frontmatter
from zaip_lint.parsing.problems import ParseError


class Locator:
    """Never raises: in a file that does not parse, or has no keys, everything is on the first line."""

    def __init__(self, path: str, text: str) -> None:
        self._format = format_of(path)
        self._text = text

    def span(self, keys: Keys, on_key: bool = False) -> Span:
        return self._parsed.span(keys, on_key) if self._parsed else self._first_line

    def shape(self, keys: Keys) -> Shape | None:
        return self._parsed.shape(keys) if self._parsed else None

    @cached_property
    def _first_line(self) -> Span:
        return LineTable(self._text).line_span(1)

    @cached_property
    def _parsed(self) -> Document | Layout | None:
        try:
            return self._parse()
        except ParseError:
            return None

    def _parse(self) -> Document | Layout | None:
        if self._format == "json":
            from zaip_lint.parsing.json import parse_json

            return parse_json(self._text)
        if self._format == "toml":
            from zaip_lint.parsing.toml_places import lay_out

            return lay_out(self._text)
        from zaip_lint.parsing.yaml import parse_yaml

        if self._format == "yaml":
            return parse_yaml(self._text)
        frontmatter = find_frontmatter(self._text)
        return parse_yaml(self._text, frontmatter.start, frontmatter.end) if frontmatter else None
