"""Runs, and the sums over their events."""

from collections.abc import Iterable, Iterator
from decimal import Context, Decimal
from itertools import chain
from typing import Any

from zaip_lint.api import Anchor, File, Finding, Node, Relation, RuleName
from zaip_lint.dialects.zaip import kinds
from zaip_lint.dialects.zaip.readers.common import record
from zaip_lint.dialects.zaip.readers.dates import moment
from zaip_lint.dialects.zaip.readers.fields import Fields, as_text
from zaip_lint.dialects.zaip.readers.prompts import prompt_in
from zaip_lint.dialects.zaip.records import Events, Figure, Run
from zaip_lint.dialects.zaip.vocabulary import PLAIN_KEYS, RunPhase, WorkType, normal

FIGURES = ("input_tokens", "output_tokens", "cost_usd")
_MOST_PLACES = 100
# Wide enough that no real sum is rounded, and bounded so that `1e999999` costs nothing.
_EXACT = Context(prec=60, traps=[])


def run(fields: Fields, events: Events | None = None) -> Iterator[Node]:
    fields.link("task_id", Relation.CITES, kinds.TASK)
    fields.link("spec_id", Relation.CITES, kinds.SPEC)
    fields.link("prd_id", Relation.CITES, kinds.PRD)
    fields.link("parent_run_id", Relation.CHILD_OF, kinds.RUN)
    entrypoint = fields.text("entrypoint")
    yield Run(
        run_phase=fields.word("phase", RunPhase),
        entrypoint=entrypoint and normal(entrypoint),
        agent=fields.who("agent_id"),
        work_type=fields.word("work_type", WorkType),
        execution_id=fields.text("execution_id"),
        started_at=moment(fields.values.get("started_at")),
        events=events,
        **record(fields, kinds.RUN),
    )


def tally(file: File, header: tuple[int, dict[str, Any]], lines: Iterable[tuple[int, Any]]) -> Events:
    """The header is taken as an event too: in the legacy form every line is both."""
    counter = _Tally(file)
    for number, event in chain([header], lines):
        counter.add(number, event)
    return counter.events()


class _Tally:
    def __init__(self, file: File) -> None:
        self._file = file
        self._closed: Anchor | None = None
        self._usage_events = 0
        self._seen: set[str] = set()
        self._totals: dict[str, Decimal] = {}
        self._missing = dict.fromkeys(FIGURES, 0)
        self._contradictions: list[Anchor] = []
        self._prompts: list[Anchor] = []
        self._strict_prompts: list[Anchor] = []
        self._whole = True
        self._latest = ""

    def add(self, number: int, event: Any) -> None:
        anchor = self._file.anchor
        if not isinstance(event, dict):
            self._whole = False
            finding = Finding(anchor.at(number), "this line is no event; expected an object with a `type`")
            self._file.note(RuleName.INVALID_RECORD, finding)
            return
        if keys := prompt_in(event):
            # Kept apart, so that those which only `strict` counts never crowd out the others.
            places = self._prompts if keys[-1] in PLAIN_KEYS else self._strict_prompts
            if len(places) < _MOST_PLACES:
                places.append(anchor.at(number, *keys, on_key=True))
        self._latest = max(self._latest, moment(event.get("timestamp")))
        kind = event.get("type")
        kind = normal(kind) if isinstance(kind, str) else None
        if kind == "closed":
            self._closed = self._closed or anchor.at(number, "type")
        elif kind == "usage":
            self._add_usage(number, event)

    def _add_usage(self, number: int, event: dict[str, Any]) -> None:
        invalid = self._file.validate(event, kinds.SCHEMAS[kinds.USAGE], at=(number,))
        if (id := as_text(event.get("event_id"))) is not None:
            if id in self._seen:
                return
            self._seen.add(id)
        self._usage_events += 1
        available = event.get("available") is not False
        given = [name for name in FIGURES if event.get(name) is not None and (number, name) not in invalid]
        if given and not available and len(self._contradictions) < _MOST_PLACES:
            self._contradictions.append(self._file.anchor.at(number, given[0]))
        for name in FIGURES:
            figure = _EXACT.create_decimal(str(event[name]).strip()) if available and name in given else None
            if figure is None or not figure.is_finite():
                self._missing[name] += 1
            else:
                self._totals[name] = _EXACT.add(self._totals.get(name, 0), figure)

    def events(self) -> Events:
        totals = {name: str(total) for name, total in self._totals.items() if total.is_finite()}
        tokens_in, tokens_out, cost = (Figure(totals.get(name), self._missing[name]) for name in FIGURES)
        return Events(
            closed=self._closed,
            usage_events=self._usage_events,
            input_tokens=tokens_in,
            output_tokens=tokens_out,
            cost_usd=cost,
            unavailable_with_figures=tuple(self._contradictions),
            prompts=(*self._prompts, *self._strict_prompts),
            whole=self._whole and self._file.whole,
            latest=self._latest,
        )
