"""A person's own settings, and forget-me."""
