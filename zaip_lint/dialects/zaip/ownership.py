"""Whose each Rule is, and what the lock says of it. The rules and `zaip-lint lock` both ask here."""

from collections.abc import Mapping, Sequence
from posixpath import basename

from msgspec import Struct

from zaip_lint.api import Anchor, Project, UnreadableError
from zaip_lint.dialects.zaip import kinds, layout
from zaip_lint.dialects.zaip.records import FrameworkLock, ManagedFile, RuleFile

FRAMEWORK_RULES = f"{layout.RULES}zaip/"
PROJECT_RULES = f"{layout.RULES}project/"


class Ownership(Struct, frozen=True):
    framework: Sequence[RuleFile]
    project: Sequence[RuleFile]
    misplaced: Sequence[RuleFile]
    # By path. A missing lock is an empty one.
    locked: Mapping[str, ManagedFile]
    # A lock whose entries cannot be read, so that nothing is known to be unlocked.
    broken_lock: str | None

    def entry_for(self, rule: RuleFile) -> ManagedFile | None:
        """The entry that a misplaced Rule stands for: at its own path, or at its place in `zaip/`."""
        paths = (rule.path, home_of(rule, FRAMEWORK_RULES), FRAMEWORK_RULES + basename(rule.path))
        return next((self.locked[path] for path in paths if path in self.locked), None)


def ownership(project: Project) -> Ownership:
    return project.shared(_ownership)


def _ownership(project: Project) -> Ownership:
    rules, locks = project.records(RuleFile), project.records(FrameworkLock)
    broken = [gap.path for gap in project.graph.gaps if gap.kind == kinds.LOCK]
    broken += [lock.path for lock in locks if "managed_files" in lock.invalid]
    return Ownership(
        framework=[rule for rule in rules if rule.path.startswith(FRAMEWORK_RULES)],
        project=[rule for rule in rules if rule.path.startswith(PROJECT_RULES)],
        misplaced=[rule for rule in rules if not rule.path.startswith((FRAMEWORK_RULES, PROJECT_RULES))],
        locked={entry.path: entry for lock in reversed(locks) for entry in lock.files},
        broken_lock=next(iter(broken), None),
    )


def home_of(rule: RuleFile, namespace: str) -> str:
    """A misplaced Rule's path in a namespace. Its folders stay, unless one is a namespace in another case."""
    relative = rule.path.removeprefix(layout.RULES)
    folder, _, rest = relative.partition("/")
    return namespace + (rest if folder.lower() in ("zaip", "project") else relative)


def is_rule_in(namespace: str, path: str) -> bool:
    return path.startswith(namespace) and layout.holds(path) is layout.Holds.RULE


def is_intact(project: Project, path: str, entry: ManagedFile) -> bool:
    """Whether a file is known to have an entry's hash."""
    try:
        return entry.sha256 is not None and project.digest(path).matches(entry.sha256)
    except UnreadableError:
        return False


def key_of(entry: ManagedFile) -> Anchor:
    """Where the lock names the file."""
    return Anchor(entry.anchor.path, ("managed_files", entry.key), on_key=True)
