"""`--staged --new-only` outside a commit, as in CI, where the index equals HEAD and nothing could be new."""

import os

from zaip_lint.sources.git import Repository
from zaip_lint.streams import tell


def comparison_for_new_only(repository: Repository | None) -> tuple[str | None, bool]:
    """The base to use in place of HEAD, if any, and whether the base's findings are still left out."""
    # Git names the index for the hooks of every commit, an empty or amended one too.
    if repository is None or "GIT_INDEX_FILE" in os.environ:
        return None, True
    if from_ref := os.environ.get("PRE_COMMIT_FROM_REF"):
        return from_ref, True
    if repository.head() is None or _has_staged_changes(repository):
        return None, True
    if "PRE_COMMIT" in os.environ:
        tell(
            "note: nothing is staged, so new findings cannot be told from old ones, and all are reported; "
            "for those of a branch, use `pre-commit run --from-ref origin/main --to-ref HEAD`"
        )
        return None, False
    tell("note: nothing is staged, so no finding can be new; for those of a branch, add `--base origin/main`")
    return None, True


def _has_staged_changes(repository: Repository) -> bool:
    options = ("--cached", "--name-only", "--ita-invisible-in-index")
    return bool(repository.run("diff-index", *options, "HEAD", "--"))
