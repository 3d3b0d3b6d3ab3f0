"""ZAIP records."""
