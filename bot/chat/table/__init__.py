"""A table as chat shows it."""
