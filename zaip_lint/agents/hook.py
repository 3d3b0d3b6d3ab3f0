"""The two events of the hook: note where a session starts, and decide whether the agent may stop."""

from collections.abc import Sequence
from pathlib import Path

from zaip_lint.agents.clients import HookAnswer, HookInput
from zaip_lint.agents.messages import Objection, fitting, for_the_agent, for_the_person
from zaip_lint.agents.review import review_work
from zaip_lint.agents.state import HookState, Rounds
from zaip_lint.model.errors import LintError
from zaip_lint.sources.git import Repository

MOST_ROUNDS = 3


def answer_event(
    client: str, event: str, request: HookInput, root: Path | None, results: Sequence[Path]
) -> HookAnswer:
    if request.was_cut_short:
        return HookAnswer()
    folder = root or request.folder
    if not folder.is_dir():
        raise LintError(f"{folder} is not a folder")
    if root is None and (known := HookState.around(folder, request.session)):
        root = known.root
    state = HookState(root or _root_around(folder), request.session)
    state.enter(client)
    repository = Repository.find(state.root)
    if event == "start":
        from zaip_lint.agents.beginning import begin

        begin(state, repository, request.session)
        return HookAnswer()
    if _is_a_second_run(client, state):
        return HookAnswer()
    objections, notes = review_work(state, repository, results)
    # The two runs may have begun together.
    if _is_a_second_run(client, state):
        return HookAnswer()
    return _decide(state, request, objections, notes)


def _root_around(folder: Path) -> Path:
    # Slow to import, and needed once a session.
    from zaip_lint.engine.registry import load_registry
    from zaip_lint.engine.workspace import find_root, is_root

    registry = load_registry()
    root = find_root(folder, registry)
    if not is_root(root, registry):
        raise LintError(f"there is no project at or above {folder}")
    return root


def _is_a_second_run(client: str, state: HookState) -> bool:
    """Cursor and Copilot run the hooks of `.claude/settings.json` as well as their own."""
    return client == "claude" and (state.has_entered("cursor") or state.has_entered("copilot"))


def _decide(
    state: HookState, request: HookInput, objections: Sequence[Objection], notes: Sequence[str]
) -> HookAnswer:
    before = state.rounds()
    count = 0 if request.follows_a_prompt else before.made
    found = frozenset(one.key for one in objections)
    unsent = [one for one in objections if one.key not in before.sent]
    if unsent and found != before.found and count < MOST_ROUNDS:
        shown = fitting(unsent)
        # Saved first: a round that cannot be counted must not be asked for.
        state.save(Rounds(count + 1, before.sent | {one.key for one in shown}, found))
        return HookAnswer(to_agent=for_the_agent(shown, len(objections), notes))
    # What was mended is forgotten, so that it is sent again should a later prompt bring it back.
    after = Rounds(0, before.sent & found, before.found & found)
    if after != before:
        state.save(after)
    return HookAnswer(to_person=for_the_person(objections, notes))
