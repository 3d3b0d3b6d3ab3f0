"""Bytes to values, with exact positions."""
