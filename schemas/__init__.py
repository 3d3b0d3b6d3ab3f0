"""One JSON Schema for each kind of record."""
