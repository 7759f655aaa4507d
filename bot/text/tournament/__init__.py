"""A tournament's words and its export."""
