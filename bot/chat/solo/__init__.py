"""`/solo` in chat."""
