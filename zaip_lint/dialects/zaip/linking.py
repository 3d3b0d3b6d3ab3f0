"""What needs several files or the settings: legacy copies, status words, and a Task's parent."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from zaip_lint.api import Linking, Node, Phase, RuleName
from zaip_lint.dialects.zaip import kinds
from zaip_lint.dialects.zaip.layout import is_legacy
from zaip_lint.dialects.zaip.records import Change, RequirementDocument, Run, Task
from zaip_lint.dialects.zaip.vocabulary import PROOF_STATUSES, UNKNOWN_VALUE, phases, unknown_value

_PROOF = {kinds.VALIDATION, kinds.EVIDENCE}
_HAVE_PHASE = {
    kinds.PRD,
    kinds.SPEC,
    kinds.CHANGE,
    kinds.TASK,
    kinds.EXECUTION,
    kinds.RELEASE,
    kinds.DOCUMENT,
}
# Looked up once: Python 3.11 is slow at it.
_OPEN = Phase.OPEN


def link(linking: Linking) -> list[Node]:
    files = _without_legacy_copies(linking)
    words = phases(linking.settings)
    retired = [word for word in words if words[word] is Phase.RETIRED]
    live_proof = set(PROOF_STATUSES).difference(retired)
    plans = _plans_of_changes([nodes[0] for nodes in files if type(nodes[0]) is Change])
    linked: list[Node] = []
    for nodes in files:
        main = nodes[0]
        if main.kind in _PROOF:
            if main.status not in live_proof:
                main = _as_retired_proof(main, retired, linking)
        elif main.kind in _HAVE_PHASE:
            main = _with_phase(main, words, linking)
        if type(main) is Task and main.parent is None:
            main = _under_its_plan(main, plans)
        if main.phase is _OPEN or (type(main) is Run and main.events and not main.events.closed):
            main = _needing_its_agents(main)
        linked.append(main)
        if len(nodes) > 1:
            linked += _parts_of(main, nodes[1:])
    return linked


def _without_legacy_copies(linking: Linking) -> list[Sequence[Node]]:
    """Each file's nodes, the main one first."""
    files = [reading.nodes for reading in linking.readings.values() if reading.nodes]
    folders = {path[: path.rfind("/") + 1] for path in linking.readings}
    if not any(map(is_legacy, folders)):
        return list(files)
    legacy = set(filter(is_legacy, linking.readings))
    current = {
        (defined.scope, defined.id)
        for path, reading in linking.readings.items()
        if path not in legacy
        for defined in reading.nodes[:1] or reading.gaps
        if defined.id
    }
    return [n for n in files if n[0].path not in legacy or (n[0].scope, n[0].id) not in current]


def _plans_of_changes(changes: Iterable[Node]) -> dict[str, str]:
    """The SPEC or PRD that each Change comes from."""
    plans: dict[str, str] = {}
    for change in changes:
        for source in change.ids("source"):
            if kinds.kind_of_id(source) in (kinds.SPEC, kinds.PRD):
                plans.setdefault(change.id, source)
    return plans


def _with_phase(node: Node, words: dict[str, Phase], linking: Linking) -> Node:
    if "status" in node.invalid:
        return node
    if node.status in words:
        return replace(node, phase=words[node.status])
    expected = "a status such as planned, in-progress, done or cancelled"
    help = "use a known status, or add this one under [status] in the configuration"
    return _with_unknown_status(node, list(words), expected, help, linking)


def _as_retired_proof(node: Node, retired: list[str], linking: Linking) -> Node:
    """Proof has no other phase."""
    if "status" in node.invalid:
        return node
    if node.status in retired:
        return replace(node, phase=Phase.RETIRED)
    expected = "approved, passed, pending, failed or a retired status"
    help = "proof counts when it is `approved` or `passed`"
    return _with_unknown_status(node, [*PROOF_STATUSES, *retired], expected, help, linking)


def _with_unknown_status(node: Node, known: list[str], expected: str, help: str, linking: Linking) -> Node:
    finding = unknown_value(
        node.at("status").anchor, "status", node.status, known, expected=expected, help=help
    )
    linking.note(UNKNOWN_VALUE, replace(finding, subject=node.id, scope=node.scope))
    return replace(node, invalid=(*node.invalid, "status"))


def _needing_its_agents(node: Node) -> Node:
    """An agent that has left the catalog is a fault only in open work."""
    links = [link if link.required else replace(link, required=True) for link in node.links]
    return replace(node, links=tuple(links))


def _under_its_plan(task: Node, plans: dict[str, str]) -> Node:
    for link in task.links:
        if link.field == "change_id" and link.target in plans:
            return replace(task, parent=plans[link.target])
    return task


def _parts_of(main: Node, parts: Sequence[Node]) -> Iterable[Node]:
    if not main.live:
        return [replace(part, phase=Phase.RETIRED) for part in parts]
    if isinstance(main, RequirementDocument) and (main.status == "draft" or "status" in main.invalid):
        return [replace(part, overrides={RuleName.UNCOVERED_REQUIREMENT: None}) for part in parts]
    return parts
