from zaip_lint.api import Project, Severity, Trait, rule


@rule("safety/secret", Severity.CRITICAL, traits=Trait.JUDGES_RETIRED)
def secret(project: Project) -> None:
    """A private key, or a token of a well-known shape, is in a file that was read.

    Records are shared and fed to agents. Revoke the secret, then remove it from the file and from the history
    of git. Placeholders and hashes are not reported, and no output ever shows the secret itself.
    """
