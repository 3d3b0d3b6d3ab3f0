class LintError(Exception):
    """The job could not be done. The message is for the user, and says what to do about it."""
