"""Working out luck and skill, in the background and on request."""
