"""A person's moves in chat."""
