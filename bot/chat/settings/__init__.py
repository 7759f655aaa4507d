"""A server's options in chat."""
