"""A zaip-lint plugin with one rule."""

from zaip_lint.api import Findings, Phase, Project, Role, Rule, Severity, hookimpl, rule


@rule("house/untitled-task", Severity.WARNING)
def untitled_task(project: Project) -> Findings:
    """An open task has no title, so lists show only its ID.

    Say in a few words what it delivers.
    """
    for task in project.graph.with_role(Role.TASK):
        if task.phase is Phase.OPEN and not task.title:
            yield task.at().finding(f"{task.name} has no title", "add a `title`")


@hookimpl
def zaip_lint_rules() -> list[Rule]:
    return [untitled_task]
