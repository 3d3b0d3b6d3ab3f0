"""Resolves what the three files of each feature cite."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from zaip_lint.api import Linking, Node, RuleName, Wording, listed
from zaip_lint.dialects.checklists.citations import CitingNode
from zaip_lint.dialects.checklists.linking import SpecFolder, by_folder, exempt, with_links, worded
from zaip_lint.dialects.speckit.feature import Feature
from zaip_lint.dialects.speckit.ids import Key, key_of, story_of
from zaip_lint.dialects.speckit.recognition import decline_others
from zaip_lint.dialects.speckit.records import KINDS, SCENARIO, STORY, TASK, SpecKitFile
from zaip_lint.dialects.speckit.settings import SpecKitSettings

_NO_SCENARIO = Wording(
    "list its Given/When/Then scenarios", "acceptance scenario, while other stories here do"
)


def link(linking: Linking) -> Iterator[Node]:
    decline_others(linking)
    in_project = {key_of(id) for id in {node.id for node in linking.nodes}}
    for readings in by_folder(linking).values():
        yield from _linked(SpecFolder(linking, readings), in_project)


def _linked(folder: SpecFolder, in_project: Collection[Key]) -> Iterator[Node]:
    linking, nodes = folder.linking, folder.nodes
    tasks = [node for node in nodes if isinstance(node, CitingNode) and node.kind == TASK]
    stories = [node for node in nodes if node.kind == STORY]
    feature = Feature(nodes, in_project)
    has_scenarios = any(node.kind == SCENARIO for node in nodes)
    if stories and not has_scenarios:
        # They are probably in another language.
        path = stories[0].path
        linking.unchecked(path, RuleName.WITHOUT_CRITERIA, f"no acceptance scenario was recognised in {path}")
    # The kinds that tasks are expected to take.
    planned = {KINDS["FR"]} if linking.settings.table(SpecKitSettings).fr_coverage else set()
    if any(one.id.startswith("US") and not story_of(one.id) for task in tasks for one in task.cites):
        planned |= {STORY, SCENARIO}
    elif tasks and stories:
        path = tasks[0].path
        linking.unchecked(path, RuleName.UNCOVERED_REQUIREMENT, f"no task in {path} names a story")
    for node in nodes:
        if isinstance(node, SpecKitFile) and tasks and folder.readings[node.path].whole:
            _warn_of_stale_notes(folder, node, feature)
        if isinstance(node, CitingNode):
            yield with_links(node, feature.links, feature.links)
            continue
        if node.kind == STORY and has_scenarios:
            node = worded(replace(node, stands_alone=True), RuleName.WITHOUT_CRITERIA, _NO_SCENARIO)
        elif node.kind == STORY:
            node = exempt(node, RuleName.WITHOUT_CRITERIA)
        yield node if node.kind in planned else exempt(node, RuleName.UNCOVERED_REQUIREMENT)
    _say_unchecked(folder, feature.unchecked - {"T"})


def _say_unchecked(folder: SpecFolder, prefixes: set[str]) -> None:
    for path in folder.paths_named(["spec.md"]):
        reading = folder.readings[path]
        # An untouched template has a finding of its own.
        is_template = any(isinstance(node, SpecKitFile) and node.is_untouched for node in reading.nodes)
        if prefixes and not is_template:
            kinds = listed(("story" if prefix == "US" else prefix for prefix in sorted(prefixes)), "or")
            why = f"defines no {kinds} in Spec Kit's way" if reading.whole else "could not be read"
            folder.say_unchecked(path, why)


def _warn_of_stale_notes(folder: SpecFolder, file: SpecKitFile, feature: Feature) -> None:
    """These have one cause, since one renumbering of the tasks leaves many behind."""
    help = "bring the notes into line with the tasks, or add the tasks"
    for citation in feature.missing(file.noted):
        folder.warn(file, citation, f"the notes name {citation.id}, which does not exist", help, "notes")
