"""A server's options."""
