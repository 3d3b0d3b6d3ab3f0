"""Runs the rules on an agent's work."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from zaip_lint.agents.beginning import Beginning
from zaip_lint.agents.messages import Objection, quoted
from zaip_lint.agents.state import LastReview
from zaip_lint.engine.configuration import ConfigurationError, load_configuration
from zaip_lint.engine.installation import code_stamp
from zaip_lint.engine.job import Job, Options
from zaip_lint.engine.pipeline import CheckedProject, NoRecordsError, open_project
from zaip_lint.model.errors import LintError
from zaip_lint.model.memo import Memo
from zaip_lint.model.severity import Severity
from zaip_lint.session import Session
from zaip_lint.session.inputs import NamedInputs, newer_than_results, read_inputs
from zaip_lint.session.watching import WatchedJob
from zaip_lint.sources.commits import Commits
from zaip_lint.sources.git import Repository
from zaip_lint.sources.source import Source

_ALL_GONE = Objection("no records", "every record of the project is gone", "restore them")


class Judge(Session):
    """A session that compares the working tree with a base, which is the project at its `beginning`."""

    def __init__(
        self, root: Path, repository: Repository | None, tree: Source, base: Source, beginning: Beginning
    ) -> None:
        super().__init__(root, parallel=True)
        self._repository = repository
        self._base = base
        self._job = Job(
            source=tree,
            options=Options(new_only=True, allow_empty=True),
            base=base,
            no_history=None,
            commits=Commits(repository, beginning.commit) if repository else None,
            prefix=repository.prefix if repository else "",
        )

    def add_results(self, results: Sequence[Path]) -> None:
        inputs = read_inputs(self.workspace, NamedInputs(results=results))
        if inputs.results:
            project = open_project(self._job, self.registry, Memo())
            if newer := newer_than_results(self.workspace, project, inputs.results):
                raise LintError(f"they are older than {newer}; run the tests again")
        self._job = replace(self._job, inputs=inputs)

    def review(self) -> LastReview:
        code = list(self.registry.locations)
        stamp = code_stamp(code)
        watched = WatchedJob(self._job, self._repository)
        try:
            checked = self.check(watched.job)
        except ConfigurationError as error:
            # This raises too if the configuration was broken before the agent came.
            load_configuration(self._base, self.registry)
            what = f"the configuration is broken, so nothing can be checked: {quoted(str(error))}"
            return LastReview([Objection("configuration", what, "put it back as it was")])
        return LastReview(
            objections=_objections(checked),
            not_checked=[(one.path, one.reason) for one in checked.result.worth_saying if one.path],
            read=watched.read,
            fingerprint=watched.fingerprint(),
            code=code,
            stamp=stamp,
        )


def _objections(checked: CheckedProject) -> list[Objection]:
    findings = [one for one in checked.result.findings if one.severity.rank >= Severity.WARNING.rank]
    findings.sort(key=lambda finding: -finding.severity.rank)
    objections = [Objection.of(finding) for finding in findings]
    project = checked.project
    if project.loaded.dialects:
        return objections
    if project.base and project.base.loaded.dialects:
        return [_ALL_GONE, *objections]
    raise NoRecordsError("no records found; start a project with `zaip-lint init`")
