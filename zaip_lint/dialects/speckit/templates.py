"""What is left of Spec Kit's templates in a file that should have been filled in."""

import re

from zaip_lint.api import Anchor, File, Markdown, Related, Severity, declare_rule
from zaip_lint.dialects.checklists.folders import folder_of, name_of
from zaip_lint.dialects.speckit.records import DOCUMENT, Excerpt, SpecKitFile

_TITLES = ("# Feature Specification", "**Feature Branch**")
# Compiled on first use, since every run imports this module for its rule.
_PLACEHOLDER = (
    r"\[(?:(?P<name>FEATURE(?: NAME)?)|DATE|Brief Title|initial state|expected outcome|boundary condition"
    r"|error scenario|Entity ?[12]|language(?=\] project)|endpoint(?=\] in)|Title(?=\] \(Priority)"
    r"|(?:specific capability|key interaction|data requirement|Measurable metric|Describe this user journey"
    r"|Describe the main user journey|Extract from feature spec|Gates determined based on|e\.g\., Python 3"
    r"|e\.g\., FastAPI|e\.g\., pytest|e\.g\., Linux server|Brief description of what this story)"
    r"[^\[\]\n]{0,200})\](?![(\[])"
)
# Fewer may be a spec's own notation, as in `Expires on [DATE]`.
_FEWEST = 3
_FEWEST_UNTOUCHED = 6

UNFILLED_TEMPLATE = declare_rule(
    "speckit/unfilled-template",
    Severity.WARNING,
    """
    A file still has the placeholders of Spec Kit's template, such as `[FEATURE NAME]`.

    An agent that reads it takes the samples for the feature. Fill them in, or delete the parts that do not
    apply. The sample IDs of a template that nobody has touched define and cite nothing.
    """,
    dialect="speckit",
)


def document_of(file: File, markdown: Markdown) -> SpecKitFile:
    """The file as a whole, before anything that it defines or cites is read. Notes its placeholders."""
    left = _placeholders(file, markdown)
    document = SpecKitFile(
        kind=DOCUMENT,
        anchor=file.anchor,
        scope=folder_of(file.path),
        is_untouched=len(left) >= _FEWEST_UNTOUCHED and left[0].text.startswith("[FEATURE"),
        from_template=any(f"\n{title}" in f"\n{file.text}" for title in _TITLES),
    )
    if left:
        finding = document.on(left[0].anchor).finding(
            f"{name_of(file.path)} still has the template's placeholders",
            "fill them in, or delete what does not apply",
            related=tuple(Related(other.anchor, "also a placeholder") for other in left[1:]),
        )
        file.note(UNFILLED_TEMPLATE, finding)
    return document


def _placeholders(file: File, markdown: Markdown) -> tuple[Excerpt, ...]:
    """The first of each, if there are enough to tell that they are the template's."""
    first: dict[str, Excerpt] = {}
    is_untitled = False
    for found in re.finditer(_PLACEHOLDER, markdown.prose.text):
        span = markdown.prose.span(*found.span())
        first.setdefault(found[0], Excerpt(found[0], Anchor(file.path, span=span)))
        if found["name"] and markdown.prose.line(span.line).startswith("# "):
            is_untitled = True
    return tuple(first.values()) if is_untitled or len(first) >= _FEWEST else ()
