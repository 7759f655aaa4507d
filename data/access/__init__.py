"""Links and sessions."""
