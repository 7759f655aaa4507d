"""`/learn` in chat."""
