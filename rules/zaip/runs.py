"""Is a Run's cost attributed and reported honestly, with nothing stored that should not be?"""

from zaip_lint.api import Findings, Project, Severity, Unchecked, rule
from zaip_lint.dialects.zaip.records import Run
from zaip_lint.dialects.zaip.vocabulary import PLAIN_KEYS, RunPhase


@rule("runs/conversation-with-task", Severity.HIGH, dialect="zaip")
def conversation_with_task(project: Project) -> Findings:
    """A Run is a conversation only in part, or is a conversation that names a Task.

    The cost of a read-only question belongs to the project. Such a Run has `conversation` as both `phase`
    and `entrypoint`, and no `task_id`. An attempt at a Task is `execution`, even if it changed no file.
    """
    help = "a question has `conversation` in both fields and `task_id: null`; work has it in neither"
    conversation = RunPhase.CONVERSATION
    for run in project.records(Run):
        if conversation not in (run.run_phase, run.entrypoint):
            continue
        words = {"phase": run.run_phase, "entrypoint": run.entrypoint}
        claims = [field for field, word in words.items() if word == conversation]
        faults = {f: f"its `{f}` is {word}" for f, word in words.items() if word and f not in claims}
        if tasks := run.ids("task_id"):
            faults["task_id"] = f"it names {tasks[0]}"
        if faults:
            yield run.at(next(iter(faults))).finding(
                f"{run.name} is a conversation by its `{claims[0]}`, but {' and '.join(faults.values())}",
                help,
                related=(run.at(claims[0]).related("this makes it a conversation"),),
            )


@rule("runs/unreported-usage", Severity.WARNING, dialect="zaip")
def unreported_usage(project: Project) -> Findings:
    """A closed Run says nothing of its usage, or gives figures in an event that says there are none.

    Silence would read as a Run that cost nothing. Where nothing was measured, say so with the event
    `{"type": "usage", "available": false}`, and leave the figures out of it.
    """
    for run in project.records(Run):
        if (events := run.events) is None:
            continue
        if events.closed and not events.usage_events and not events.whole:
            yield Unchecked(f"a line of {run.path} could not be read", run.id)
        elif events.closed and not events.usage_events:
            yield run.on(events.closed).finding(
                f"{run.name} is closed without a usage event",
                'record its usage or, if none was measured, `{"type": "usage", "available": false}`',
            )
        for anchor in events.unavailable_with_figures:
            yield run.on(anchor).finding(
                f"{run.name} gives `{anchor.keys[-1]}` in an event that says that usage is not available",
                "drop `available` if this was measured; else drop the figures, since unknown is not zero",
                key="figures",
            )


@rule("runs/stored-prompt", Severity.HIGH, dialect="zaip")
def stored_prompt(project: Project) -> Findings:
    """An event of a Run holds text under `prompt`, `prompts` or `messages`, at any depth.

    Runs stay in git for good, and prompts carry whatever the agent was shown. Keep a count or a size in
    its place. Removing a prompt is allowed even in a closed Run.

    Text under `system_prompt`, `userMessage`, `chat_history` and the like is a strict check.
    """
    for run in project.records(Run):
        if run.events is None:
            continue
        for anchor in run.events.prompts:
            yield run.on(anchor).finding(
                f"{run.name} stores text under `{anchor.keys[-1]}`",
                "remove the text; a count of messages or tokens may stay",
                key=str(anchor.keys[-1]),
                strict=anchor.keys[-1] not in PLAIN_KEYS,
            )
