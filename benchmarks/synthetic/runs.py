"""Runs and their events."""

from benchmarks.synthetic.draft import Draft, Fields


def run(draft: Draft, agent: str, phase: str, links: Fields | None = None, closed: bool = True) -> str:
    identifier = draft.next_id("RUN")
    header = {
        "run_id": identifier,
        "phase": phase,
        "entrypoint": phase,
        "storage_mode": "compact",
        "agent_id": agent,
        "work_type": "new",
        "started_at": f"{draft.month}-{draft.random.randint(1, 28):02}T09:00:00Z",
        **(links or {}),
    }
    events: list[Fields] = []
    for turn in range(draft.random.randint(2, 10)):
        read, written = draft.random.randint(2000, 60_000), draft.random.randint(200, 9000)
        usage = {"input_tokens": read, "output_tokens": written, "cost_usd": (3 * read + 15 * written) / 1e6}
        events.append({"type": "tool", "name": draft.random.choice(("read", "edit", "shell")), "ok": True})
        events.append({"type": "usage", "event_id": f"u{turn}", **usage})
    draft.record("run", header, events=[*events, {"type": "closed"}] if closed else events)
    return identifier
