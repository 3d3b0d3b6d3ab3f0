"""Files that cannot be read as they are meant. The parsers note those of records."""

from zaip_lint.api import (
    Anchor,
    ArtifactLimitError,
    Finding,
    Findings,
    Project,
    Severity,
    Trait,
    baseline_of,
    rule,
)
from zaip_lint.dialects.zaip.releases import shipped


@rule("syntax/invalid", Severity.HIGH, traits=Trait.JUDGES_RETIRED)
def invalid(project: Project) -> Findings:
    """A file cannot be parsed.

    It is not UTF-8, is malformed YAML or JSON, holds merge conflict markers, or its frontmatter is missing or
    never closed. Until it is mended, references to what it may define are not judged, and nor is anything
    that it may be the missing piece of. A damaged coverage baseline is reported here too.
    """
    baseline = baseline_of(project)
    if baseline and baseline.error:
        yield Finding(
            Anchor(baseline.path, span=baseline.error_at),
            f"the coverage baseline is damaged: {baseline.error}",
            "restore it from git, or delete it and run `zaip-lint ratchet`",
            key="baseline",
        )


@rule("syntax/duplicate-key", Severity.HIGH, traits=Trait.JUDGES_RETIRED)
def duplicate_key(project: Project) -> None:
    """A YAML or JSON mapping has the same key twice.

    Tools disagree on which value wins; the first is used here. Remove one.
    """


@rule("syntax/unclosed-fence", Severity.WARNING, traits=Trait.JUDGES_RETIRED)
def unclosed_fence(project: Project) -> None:
    """A code fence or HTML comment is never closed, and hides the rest of the file.

    Nothing in the hidden part defines or cites an ID. Close it.
    """


@rule("syntax/limit", Severity.HIGH, traits=Trait.JUDGES_RETIRED)
def limit(project: Project) -> Findings:
    """A file was not read, because it is past a limit or is no ordinary file.

    The limits are 16 MiB a file (a line, in JSONL), nesting 100 deep, 100,000 nodes reached through YAML
    aliases, and archives of 200,000 members or 2 GiB unpacked. A symbolic link is followed only within the
    root, and an archive with a member that would unpack outside its folder is refused. Split or simplify the
    file, or `exclude` it. Every other file is still checked.
    """
    artifact = project.shared(shipped)
    if isinstance(artifact, ArtifactLimitError):
        yield Finding(
            Anchor(artifact.name),
            f"the artifact {artifact}",
            "none of it was checked; mend the build, and pack it again",
            key="artifact",
        )
