"""What the tests of one file cite, as it is cached. `citation_linking` works it out."""

from msgspec import Struct

from zaip_lint.api import Span


class CitationPlace(Struct, frozen=True, array_like=True, gc=False):
    """A citation as it is written, and the `Provable.key` of what it proves."""

    span: Span
    # The line of the comment or title that it stands in.
    line_text: str
    keys: tuple[str, ...]


class Unlinked(Struct, frozen=True, array_like=True, gc=False):
    """A citation that counts for nothing."""

    span: Span
    id: str
    dialect: str
    # The spec as it is named; empty for an ambiguous citation.
    spec: str = ""
    # That spec's scope, if it exists; for an ambiguous citation, those that have the ID.
    scopes: tuple[str, ...] = ()
    # For an ambiguous citation: what it may mean, and the line above which a comment would settle it.
    # That is 0 where naming the spec at the head of the file would.
    keys: tuple[str, ...] = ()
    line: int = 0


class FileCitations(Struct, frozen=True, array_like=True, gc=False):
    # By a test's index in its file.
    by_test: dict[int, tuple[str, ...]] = {}
    places: tuple[CitationPlace, ...] = ()
    unknown: tuple[Unlinked, ...] = ()
    ambiguous: tuple[Unlinked, ...] = ()
