"""Completion: IDs of the kinds that a field takes, its words, and the keys that a record still lacks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from lsprotocol import types

from zaip_lint.engine.loading import claimed, listing_of
from zaip_lint.engine.registry import Registry
from zaip_lint.lsp.cursor import Field, field_at
from zaip_lint.lsp.places import Places
from zaip_lint.lsp.probe import Draft, accepted, draft_of_field, read_draft
from zaip_lint.lsp.vocabulary import keys_at, words_at
from zaip_lint.model.anchor import Span
from zaip_lint.model.node import Node, Role
from zaip_lint.plugin.dialect import Dialect
from zaip_lint.plugin.project import Project

TRIGGERS = ("[", ",", " ", "-", '"')
# Past this, the editor is told to ask again as the user types on.
_MOST = 200
_LEAST_TYPED_IN_PROSE = 2
# What follows the cursor is replaced too, but not the `_` or `.` that ends a Markdown line.
_WORD_BEFORE = re.compile(r"(?:[^\W_][\w.-]*)?$")
_WORD_AFTER = re.compile(r"(?:[\w.-]*[^\W_])?")
_LONGEST_WORD = 200


def complete(
    project: Project, registry: Registry, places: Places, path: str, position: types.Position
) -> types.CompletionList:
    """The project may be some keystrokes old; the file's text comes from `places`."""
    lines = places.lines(path)
    line, column = places.line_and_column(path, position)
    cursor = lines.offset(line, column)
    before = _WORD_BEFORE.search(lines.line(line)[: column - 1][-_LONGEST_WORD:])
    after = _WORD_AFTER.match(lines.text, cursor)
    typed = before[0] if before else ""
    start, end = cursor - len(typed), after.end() if after else cursor

    listing = listing_of([path], project.settings)
    askers = (
        _Asker(project, dialect, path, lines.text[:start], typed, lines.text[end:])
        for dialect in registry.dialects.values()
        if path in project.loaded.readings.get(dialect.name, ()) or claimed(dialect, listing)
    )
    items = list(islice((item for asker in askers for item in asker.items()), _MOST + 1))
    replaced = places.range(path, Span(line, column - len(typed), line, column + end - cursor))
    for rank, item in enumerate(items):
        item.text_edit = types.TextEdit(replaced, item.insert_text or item.label)
        item.insert_text, item.sort_text = None, f"{rank:03}"
    return types.CompletionList(is_incomplete=len(items) > _MOST or not items, items=items[:_MOST])


@dataclass
class _Asker:
    """What one dialect has to offer between the text before the word at the cursor and that after it."""

    project: Project
    dialect: Dialect
    path: str
    before: str
    typed: str
    after: str

    def items(self) -> Iterator[types.CompletionItem]:
        field = self._field
        if field and field.keys and (not field.wants_key or self._may_be_value(field)):
            yield from self._ids(field)
            yield from self._words(field)
        if field and field.wants_key:
            yield from self._keys(field)
        if field is None:
            yield from self._ids(None)

    def _may_be_value(self, field: Field) -> bool:
        """After a `-`, or on the line below its key, either may follow."""
        return not (self._schema and keys_at(self._schema, field.keys))

    def _ids(self, field: Field | None) -> Iterator[types.CompletionItem]:
        own = self._own_nodes
        scopes = {node.scope for node in own}
        groups = {key: nodes for key, nodes in self.project.shared(_by_kind).items() if key[0] in scopes}
        kinds = accepted(self.dialect, self.path, self._draft, (nodes[0] for nodes in groups.values()))
        typed = self.typed.casefold()
        if kinds:
            itself = own[0].id if field else None
            offered = (node for key, nodes in groups.items() if key[1:] in kinds for node in nodes)
            matching = [node for node in offered if typed in node.id.casefold() and node.id != itself]
        elif field is None and len(typed) >= _LEAST_TYPED_IN_PROSE and self.typed[0].isupper():
            matching = [node for nodes in groups.values() for node in nodes if node.id.startswith(self.typed)]
        else:
            return
        for node in sorted(matching, key=lambda node: not node.live):
            yield types.CompletionItem(
                node.id,
                kind=types.CompletionItemKind.Reference,
                detail=f"{node.kind}: {node.title}" if node.title else node.kind,
                tags=None if node.live else [types.CompletionItemTag.Deprecated],
            )

    def _words(self, field: Field) -> Iterator[types.CompletionItem]:
        words = words_at(self._schema, field.keys) if self._schema else []
        # Proof has statuses of its own.
        if words and field.keys == ("status",) and self._own_nodes[0].role is not Role.PROOF:
            configured = self.project.settings.status
            words += [*configured.open, *configured.done, *configured.retired]
        for word in dict.fromkeys(words):
            yield types.CompletionItem(word, kind=types.CompletionItemKind.EnumMember)

    def _keys(self, field: Field) -> Iterator[types.CompletionItem]:
        bare = self.before.endswith('"') or self.after.startswith(":")
        for key, description in (keys_at(self._schema, field.keys) if self._schema else {}).items():
            if field.keys or key not in field.neighbours:
                yield types.CompletionItem(
                    key,
                    kind=types.CompletionItemKind.Property,
                    detail=description or None,
                    insert_text=key if bare else f"{key}: ",
                )

    @cached_property
    def _field(self) -> Field | None:
        return field_at(self.path, self.before + self.after, len(self.before))

    @cached_property
    def _draft(self) -> Draft:
        if self._field:
            return draft_of_field(self.path, self._field)
        return lambda word: self.before + word + self.after

    @cached_property
    def _own_nodes(self) -> Sequence[Node]:
        """What the file defines, as it is or else as a draft that parses."""
        whole = read_draft(self.dialect, self.path, self.before + self.typed + self.after)
        return whole or read_draft(self.dialect, self.path, self._draft(""))

    @cached_property
    def _schema(self) -> dict[str, object] | None:
        """The schema whose title is the kind of the file's first node, or is short for it."""
        kind = _squeezed(self._own_nodes[0].kind) if self._own_nodes else ""
        documents = (schema.document for schema in self.dialect.schemas)
        return next((d for d in documents if kind.startswith(_squeezed(d.get("title", "")) or "?")), None)


def _squeezed(name: str) -> str:
    return name.replace(" ", "").casefold()


def _by_kind(project: Project) -> dict[tuple[str, str, str], list[Node]]:
    """The nodes that can be linked to, by scope, namespace and kind."""
    groups: dict[tuple[str, str, str], list[Node]] = {}
    for node in project.graph.nodes:
        if node.id and project.graph.is_first(node):
            groups.setdefault((node.scope, node.namespace, node.kind), []).append(node)
    return groups
