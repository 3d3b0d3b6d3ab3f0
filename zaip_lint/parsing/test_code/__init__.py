"""Finds the tests in a source file, and the text in which each may cite a criterion."""

import re
from importlib import import_module

from zaip_lint.model.lines import LINE_END
from zaip_lint.model.test_code import SourceTests
from zaip_lint.parsing.test_code.paths import LANGUAGES, suffix_of

__all__ = ["find_tests"]

MAX_CHARACTERS = 1_000_000
# Minified code has lines this long on average. A single long line of test data does not reach it.
_MINIFIED_LINE = 500
# Patterns are compiled, and readers imported, on first use: most runs read no test file.
_GENERATED = (
    r"(?im)^[ \t]*(?://|#|/?\*|--)[^\w\n]*"
    r"(?:@generated\b|auto-generated ?/?>|generated from: "
    r"|.{0,200}generated.{0,200}do not (?:edit|modify)|do not (?:edit|modify).{0,200}generated)"
)
_RUST_TEST = r"#\[\s*(?:\w+::)*(?:\w*test|test_\w+|quickcheck)\b"
_OPENING_LINES = r"(?:#!(?!\[).*\n)?(?:#.*coding[:=].*\n)?(?:\s*<\?php.*\n)?"


def find_tests(path: str, text: str) -> SourceTests:
    """Reads one file. What cannot be read is said in `problem`."""
    suffix = suffix_of(path)
    language = LANGUAGES.get(suffix, "")
    if language == "rust" and not re.search(_RUST_TEST, text):
        return SourceTests(language, "//")
    if len(text) > MAX_CHARACTERS:
        return SourceTests(language, problem=f"it has more than {MAX_CHARACTERS:,} characters")
    if "\r" in text:
        text = LINE_END.sub("\n", text)
    if re.search(_GENERATED, text[:1000]):
        return SourceTests(language, problem="it is marked as generated")
    if len(text) > 2000 + _MINIFIED_LINE * text.count("\n"):
        return SourceTests(language, problem="it is minified")
    opening = re.match(_OPENING_LINES, text)
    head_line = 1 + (opening[0].count("\n") if opening else 0)
    if not language:
        from zaip_lint.parsing.test_code.other_languages import read_as_one_test

        return read_as_one_test(path, text, head_line)
    try:
        from zaip_lint.parsing.test_code.walk import parser_for, read_tests

        parser = parser_for(language, suffix)
    except ImportError:
        return SourceTests(language, problem=f"the parser for {language} is not installed")
    module = "javascript" if language == "typescript" else language
    description = import_module(f"{__name__}.languages.{module}").LANGUAGE
    return read_tests(language, description, parser, text, head_line)
