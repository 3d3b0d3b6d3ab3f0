"""Changes to a project, worked out in memory: fixes, renames and new records."""
