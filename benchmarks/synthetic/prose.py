"""Seeded text that reads like a shop's plans. Sentences need no quotes in YAML."""

from random import Random

AREAS = ("cart", "pay", "stock", "search", "account", "mail", "ship", "tax", "promo", "audit")
_THINGS = (
    "order",
    "invoice",
    "refund",
    "basket",
    "coupon",
    "receipt",
    "parcel",
    "address",
    "price list",
    "session",
)
_VERBS = (
    "store",
    "validate",
    "export",
    "retry",
    "archive",
    "recompute",
    "display",
    "cancel",
    "sign",
    "merge",
)
_ACTORS = ("the server", "the worker", "the checkout page", "the nightly job", "the admin console", "the API")
_CONDITIONS = (
    "when the customer confirms",
    "before the payment is captured",
    "after a timeout of thirty seconds",
    "unless it was already sent",
    "while the catalogue is offline",
    "once for each request key",
    "without losing earlier edits",
    "in the currency of the shop",
)


class Prose:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._pick = random.choice

    def title(self) -> str:
        return f"{self._pick(_VERBS).capitalize()} the {self._pick(_THINGS)} {self._pick(_CONDITIONS)}"

    def sentence(self, modal: str = "must") -> str:
        actor, verb, thing, condition = map(self._pick, (_ACTORS, _VERBS, _THINGS, _CONDITIONS))
        return f"{actor[0].upper()}{actor[1:]} {modal} {verb} each {thing} {condition}."

    def paragraph(self) -> str:
        return "\n".join(self.sentence() for _ in range(self._random.randint(2, 5)))

    def body(self, title: str, mentions: list[str], sections: int) -> str:
        """Markdown with headings, a checklist, IDs in prose and, now and then, a table or a code fence."""
        blocks = [f"# {title}", f"Serves {', '.join(mentions)}. {self.paragraph()}"]
        for heading in ("Context", "Approach", "Risks", "Rollout", "Out of scope")[:sections]:
            blocks += [f"## {heading}", self.paragraph()]
        blocks += ["## Steps", "\n".join(f"- [ ] {self.title()}" for _ in range(self._random.randint(2, 6)))]
        if self._random.random() < 0.3:
            blocks.append(f"```sh\nnpm test -- src/{self._pick(AREAS)}\n```")
        if self._random.random() < 0.2:
            rows = (f"| {self._pick(_THINGS)} | {self.sentence()} |" for _ in range(3))
            blocks.append("\n".join(["| Case | Result |", "|---|---|", *rows]))
        return "\n\n".join(blocks) + "\n"
