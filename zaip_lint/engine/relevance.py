"""Which missing inputs are worth a word. A project with no Release need not hear that none was named."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from zaip_lint.engine.job import Options
from zaip_lint.model.node import Role
from zaip_lint.model.result import NotChecked
from zaip_lint.model.settings import CoverageSettings, names_rule
from zaip_lint.plugin.coverage_baseline import baseline_path
from zaip_lint.plugin.project import Project
from zaip_lint.plugin.rule import Need, Rule


def missing_input(entry: NotChecked) -> Need | None:
    """The input whose absence is the reason for an entry, if that is the reason."""
    return next((need for need in Need if entry.reason.startswith(need.value)), None)


class Relevance:
    def __init__(self, project: Project, options: Options, rules: Iterable[Rule]) -> None:
        self._project = project
        self._options = options
        self._formats_with_history = {rule.dialect for rule in rules if Need.BASE in rule.needs}

    def of(self, entry: NotChecked) -> bool:
        project, need = self._project, missing_input(entry)
        if need is None or names_rule(self._options.select, entry.rule):
            return True
        match need:
            case Need.COVERAGE:
                # `init --strict` writes this key for every project.
                settings = replace(project.settings.coverage, allow_shrinking=False)
                return settings != CoverageSettings() or baseline_path(project) in project.paths
            case Need.RELEASE | Need.ARTIFACT:
                return bool(entry.subject or project.graph.with_role(Role.RELEASE))
            case Need.RESULTS:
                return project.settings.proof is not None
            case Need.BASE:
                return project.rules[entry.rule].dialect is not None or self._has_a_past_to_guard
        return True

    @cached_property
    def _has_a_past_to_guard(self) -> bool:
        project = self._project
        if project.configuration.anchor or baseline_path(project) in project.paths:
            return True
        if project.loaded.dialects & self._formats_with_history:
            return True
        return any(node.immutable for node in project.graph.nodes)
