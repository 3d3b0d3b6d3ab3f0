"""What there is to prove, and which of it the records claim to be done."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from posixpath import dirname

from zaip_lint.analysis.chain import taken_by
from zaip_lint.analysis.own_nodes import is_own
from zaip_lint.api import Node, Phase, Project, Provable, Proving, Role, Suppression

PROOF_FAMILY = "proof"


class Claims:
    def __init__(self, project: Project) -> None:
        self._project = project

    @cached_property
    def by_dialect(self) -> dict[str, list[Provable]]:
        return {name: list(self._provables(name)) for name in sorted(self._project.loaded.dialects)}

    @cached_property
    def all(self) -> list[Provable]:
        return [provable for provables in self.by_dialect.values() for provable in provables]

    @cached_property
    def by_key(self) -> dict[str, Provable]:
        return {provable.key: provable for provable in self.all}

    def of(self, node: Node | None) -> Provable | None:
        """What a node is, or is a copy of."""
        return self._by_node.get(node)

    def with_id(self, scope: str, id: str) -> Provable | None:
        return self._by_id.get((scope, id))

    def dialect_of(self, provable: Provable) -> str:
        return self._dialects[provable]

    def proving(self, provable: Provable) -> Proving:
        return self._project.dialects[self.dialect_of(provable)].proving

    def is_claimed(self, provable: Provable) -> bool:
        if provable.claimed is not None:
            return provable.claimed
        node = provable.node
        if node.phase is not None:
            return node.phase is Phase.DONE
        tasks = self._tasks.get(node, ())
        if any(task.phase is Phase.DONE for task in tasks) and not any(map(_holds_back, tasks)):
            return True
        return node.scope in self._finished_specs and self.proving(provable).claimed_with_spec(node)

    def done_tasks(self, provable: Provable) -> list[Node]:
        return [task for task in self._tasks.get(provable.node, ()) if task.phase is Phase.DONE]

    def excuse(self, provable: Provable) -> Suppression | None:
        """The `ignore[proof]` comment on a criterion, or the `ignore-file[proof]` in its file or spec."""
        for node in provable.nodes if self._excuses else ():
            line = node.anchor.span.line if node.anchor.span else None
            for place in ((node.path, line), (node.path, None), (node.scope, None)):
                if place in self._excuses:
                    return self._excuses[place]
        return None

    def _provables(self, dialect: str) -> Iterator[Provable]:
        project = self._project
        if own := project.dialects[dialect].proving.provables:
            yield from own(project)
            return
        graph, paths = project.graph, project.loaded.readings[dialect]
        for node in graph.with_role(Role.CRITERION):
            if node.id and node.path in paths and is_own(project, node):
                parent = graph.parent(node)
                if parent is None or is_own(project, parent):
                    yield Provable((node,), (node.id,), (parent.id,) if parent else ())
        for node in graph.with_role(Role.REQUIREMENT):
            if node.id and node.path in paths and is_own(project, node) and not project.criteria(node).nodes:
                yield Provable((node,), (node.id,))

    @cached_property
    def _by_node(self) -> dict[Node | None, Provable]:
        return {node: provable for provable in self.all for node in provable.nodes}

    @cached_property
    def _by_id(self) -> dict[tuple[str, str], Provable]:
        found = {(one.node.scope, id): one for one in self.all for id in one.other_ids}
        return found | {(node.scope, node.id): one for one in self.all for node in one.nodes}

    @cached_property
    def _dialects(self) -> dict[Provable, str]:
        return {provable: name for name, provables in self.by_dialect.items() for provable in provables}

    @cached_property
    def _tasks(self) -> dict[Node, list[Node]]:
        tasks = defaultdict(list)
        for task in self._live_tasks:
            for taken in taken_by(self._project, task):
                tasks[taken].append(task)
        return tasks

    @cached_property
    def _live_tasks(self) -> Sequence[Node]:
        return [task for task in self._project.graph.with_role(Role.TASK) if task.live]

    @cached_property
    def _finished_specs(self) -> set[str]:
        begun = {task.scope for task in self._live_tasks if task.phase is Phase.DONE}
        return begun - {task.scope for task in self._live_tasks if _holds_back(task)}

    @cached_property
    def _excuses(self) -> dict[tuple[str, int | None], Suppression]:
        excuses = {}
        for suppression in filter(is_excuse, self._project.loaded.suppressions):
            excuses[suppression.path, suppression.line] = suppression
            if suppression.line is None:
                excuses[dirname(suppression.path), None] = suppression
        return excuses


def claims(project: Project) -> Claims:
    return project.shared(Claims)


def is_excuse(suppression: Suppression) -> bool:
    return bool(suppression.reason) and PROOF_FAMILY in suppression.rules


def _holds_back(task: Node) -> bool:
    return task.phase is not Phase.DONE and not task.optional
