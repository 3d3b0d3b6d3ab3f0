"""Traceability, on the neutral graph: these rules know no format."""
