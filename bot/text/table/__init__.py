"""A table's words."""
