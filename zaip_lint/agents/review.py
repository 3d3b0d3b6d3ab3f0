"""What is wrong now that was not when an agent's session began.

Most stops follow no change to anything that is read. They get the last review again, which needs neither
the engine nor msgspec, so those are imported only where they are needed.
"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from zaip_lint.agents.messages import Objection, quoted
from zaip_lint.agents.state import HookState, LastReview
from zaip_lint.engine.installation import is_same_code
from zaip_lint.model.errors import LintError
from zaip_lint.sources.compare import changed_paths
from zaip_lint.sources.git import Repository
from zaip_lint.sources.source import Source
from zaip_lint.sources.watched import fingerprint
from zaip_lint.sources.worktree import WorkingTree

_MOST_NOTES = 3


def review_work(
    state: HookState, repository: Repository | None, results: Sequence[Path]
) -> tuple[Sequence[Objection], list[str]]:
    """The objections, worst first, and notes on what could not be checked."""
    with closing(WorkingTree(state.root, repository)) as tree:
        is_merging = repository is not None and repository.merging()
        review = None if results or is_merging else _standing_review(state, tree)
        if review and not review.objections and not review.not_checked:
            return [], []
        return _compare(state, repository, tree, review, results)


def _compare(
    state: HookState,
    repository: Repository | None,
    tree: Source,
    review: LastReview | None,
    results: Sequence[Path],
) -> tuple[Sequence[Objection], list[str]]:
    from zaip_lint.agents.beginning import beginning_of

    beginning = beginning_of(state, repository)
    with closing(beginning.as_source(tree, repository)) as base:
        changed = changed_paths(base, tree, {*base.paths, *tree.paths})
        if not changed and not results:
            return [], []
        if repository and repository.merging():
            raise LintError("a merge is in progress, so the agent's work cannot be told from the rest")
        notes: list[str] = []
        if review is None:
            from zaip_lint.agents.judging import Judge

            with Judge(state.root, repository, tree, base, beginning) as judge:
                try:
                    judge.add_results(results)
                except LintError as error:
                    notes.append(f"the test results were ignored: {quoted(str(error))}")
                if not changed:
                    return [], notes
                review = judge.review()
            if review.fingerprint and not results:
                state.save(review)
    unread = {reason: None for path, reason in review.not_checked if path in changed}
    notes += [f"not checked: {quoted(reason)}" for reason in list(unread)[:_MOST_NOTES]]
    return review.objections, notes


def _standing_review(state: HookState, tree: Source) -> LastReview | None:
    review = state.last_review()
    if review is None or not is_same_code(review.code, review.stamp):
        return None
    identities = {path: tree.identity(path) for path in review.read}
    return review if review.fingerprint == fingerprint(tree, identities) else None
