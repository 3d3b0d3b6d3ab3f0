"""What a change does to claims and to their tests. With no base, every claim is new."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property

from zaip_lint.analysis.claims import Claims, claims
from zaip_lint.analysis.test_files import TestFiles, test_files
from zaip_lint.analysis.tested import CitingTest, Tested, tested
from zaip_lint.api import Ids, Project, Provable, Role, UnreadableError


class ClaimChanges:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._claims = claims(project)

    def is_claimed(self, provable: Provable) -> bool:
        """What the base claims stays claimed for one change, so that adding an open task dodges nothing."""
        return self._claims.is_claimed(provable) or (self.was_claimed(provable) and not provable.withdrawn)

    def needs_a_test(self, provable: Provable) -> bool:
        return self.is_claimed(provable) and not self._claims.excuse(provable)

    def was_claimed(self, provable: Provable) -> bool:
        old = self.then(provable)
        return old is not None and self.claims_before.is_claimed(old)

    def was_untested(self, provable: Provable) -> bool:
        """Whether the base already had this claim, with neither a test nor an excuse."""
        old = self.then(provable)
        if old is None or not self.was_claimed(provable):
            return False
        return not self.tests_before.is_cited(old) and not self.claims_before.excuse(old)

    def then(self, provable: Provable) -> Provable | None:
        if self._project.base is None:
            return None
        return self._then.get(provable) if self._project.touched else provable

    def gone(self) -> Iterator[Provable]:
        """What the base claims and the project no longer has."""
        if self._project.touched:
            kept = {old for old, _ in self._pairs}
            before = self.claims_before
            yield from (old for old in before.all if old not in kept and before.is_claimed(old))

    @cached_property
    def claims_before(self) -> Claims:
        base = self._project.base
        return claims(base) if base and self._project.touched else self._claims

    @cached_property
    def tests_before(self) -> Tested:
        project, base = self._project, self._project.base
        if base is None or not (test_files(project).paths or self.changed_test_files):
            return tested(project)
        # With the same specs on both sides, the base's need not be indexed.
        has_same_specs = not project.touched or _differs_only_in_tasks(project, base)
        if has_same_specs and not self.changed_test_files:
            return tested(project)
        now = test_files(project)
        files = TestFiles(base, project if has_same_specs else base)
        if now.summaries and not self.changed_test_files and files.links_like(now):
            files = now
        return Tested(files)

    @cached_property
    def changed_test_files(self) -> Collection[str]:
        """Those that were added, edited or deleted, or that only one side takes for a test file."""
        project, base = self._project, self._project.base
        if base is None:
            return ()
        now = set(test_files(project).paths)
        is_same_listing = project.settings == base.settings and project.paths == base.paths
        before = now if is_same_listing else set(TestFiles(base, project).paths)
        return {*project.changed(now & before), *(now ^ before)}

    def is_changed(self, test: CitingTest) -> bool:
        """Whether its code or its skip mark is new. A test that was only moved or renamed is not."""
        return (
            test.path in self.changed_test_files
            and (test.test.code_hash, test.test.skipped) not in self._old_code
        )

    @cached_property
    def lost(self) -> dict[Provable, list[CitingTest]]:
        """The claims of the base whose last test is deleted, skipped or no longer cites them, with those."""
        now, before = tested(self._project), self.tests_before
        lost = {}
        for provable in self._without_their_tests:
            old = self.then(provable)
            assert old is not None
            tests = [test for test in before.tests(old) if test.outcome not in ("skipped", "todo")]
            is_skipped = provable.key in now.skipped and provable not in self.made_ambiguous
            if is_skipped or not self._is_still_written(old):
                lost[provable] = tests
        return lost

    @cached_property
    def made_ambiguous(self) -> dict[Provable, str]:
        """The criteria whose unchanged citations a second spec has put in doubt, each with their file."""
        summaries = test_files(self._project).summaries
        found = {}
        for provable in self._without_their_tests:
            old = self.then(provable)
            assert old is not None
            for path in self.tests_before.running[old.key]:
                summary = summaries.get(path)
                # Where a comment may hide the ambiguity, the claim itself has to be reported.
                if summary is None or summary.suppressions:
                    continue
                if any(provable.key in one.keys for one in summary.ambiguous) and self._is_still_written(old):
                    found[provable] = path
        return found

    @cached_property
    def _without_their_tests(self) -> list[Provable]:
        now, before = tested(self._project), self.tests_before
        if before is now or not before.running:
            return []
        found = []
        for provable in self._claims.all:
            old = self.then(provable) if provable.key not in now.running else None
            if (
                old
                and old.key in before.running
                and self.was_claimed(provable)
                and self.needs_a_test(provable)
            ):
                found.append(provable)
        return found

    def _is_still_written(self, old: Provable) -> bool:
        """Whether the text of a citation is still in its file, as when the file does not parse just now."""
        return _has_citation_text(self._project, self.tests_before, old.key)

    def was_written(self, provable: Provable) -> bool:
        """Whether the base has the text of a citation, as when a test came before its spec."""
        base = self._project.base
        return base is not None and _has_citation_text(base, tested(self._project), provable.key)

    @cached_property
    def _old_code(self) -> set[tuple[str, bool]]:
        files = self.tests_before.files
        paths = set(files.paths).intersection(self.changed_test_files)
        return {(test.code_hash, test.skipped) for path in paths for test in files.tests(path).tests}

    @cached_property
    def _then(self) -> dict[Provable, Provable]:
        return {new: old for old, new in self._pairs}

    @cached_property
    def _pairs(self) -> list[tuple[Provable, Provable]]:
        renumbered = self._renumbered()
        taken = set(renumbered.values())
        pairs = list(renumbered.items())
        for old in self.claims_before.all:
            new = None if old in renumbered else self._now(old)
            if new and new not in taken:
                pairs.append((old, new))
        return pairs

    def _renumbered(self) -> dict[Provable, Provable]:
        """Where an ID is a place in a list, a criterion is followed by its words."""
        before, now = (self._by_words(side) for side in (self.claims_before, self._claims))
        return {
            olds[0]: now[words][0]
            for words, olds in before.items()
            if len(olds) == len(now.get(words, ())) == 1 and olds[0].key != now[words][0].key
        }

    def _by_words(self, side: Claims) -> dict[tuple[str, ...], list[Provable]]:
        by_words = defaultdict(list)
        for one in side.all:
            node = one.node
            if node.title and node.path in self._project.touched and side.proving(one).ids is Ids.PER_SPEC:
                by_words[node.scope, *node.title.split()].append(one)
        return by_words

    def _now(self, old: Provable) -> Provable | None:
        scope = old.node.scope
        for id in (*(node.id for node in old.nodes), *old.other_ids):
            if same := self._claims.with_id(scope, id):
                return same
        # A requirement may have been renamed, and the change archived, all since the base.
        if len(old.names) > 1 and (namesake := self._new_by_short_name.get((scope, old.names[0]))):
            return namesake
        return self._claims.of(self._project.counterparts.now(old.node))

    @cached_property
    def _new_by_short_name(self) -> dict[tuple[str, str], Provable]:
        new = (one for one in self._claims.all if not self.claims_before.with_id(one.node.scope, one.node.id))
        return {(one.node.scope, one.names[0]): one for one in new}


def _differs_only_in_tasks(project: Project, base: Project) -> bool:
    """As when a box is ticked. Linking may still change what other files define, so IDs are compared."""
    defined = []
    for side in (project, base):
        nodes = side.graph.nodes
        touched = [node for node in nodes if node.path in project.touched]
        if {node.path for node in touched} != project.touched or any(
            n.role is not Role.TASK for n in touched
        ):
            return False
        defined.append([(node.scope, node.id, node.phase) for node in nodes if node.role is not Role.TASK])
    return (
        defined[0] == defined[1]
        and project.graph.gaps == base.graph.gaps
        and project.settings == base.settings
    )


def claim_changes(project: Project) -> ClaimChanges:
    return project.shared(ClaimChanges)


def _has_citation_text(side: Project, other: Tested, key: str) -> bool:
    """Whether one side's files hold a line by which the other side's tests cite a criterion."""
    for path in other.running[key]:
        if path in side.paths:
            with suppress(UnreadableError):
                text = side.file(path).lenient_text()
                places = other.files.citations(path).places
                if any(key in place.keys and place.line_text in text for place in places):
                    return True
    return False
