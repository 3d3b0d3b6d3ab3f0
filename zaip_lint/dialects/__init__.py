"""The built-in record formats."""
