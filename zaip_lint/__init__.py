"""A linter for requirements, tasks and proof kept as files in git."""

__version__ = "0.1.0"
