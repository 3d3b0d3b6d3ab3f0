"""The pipeline: read, link, run rules, apply policy."""
