"""Solo tables."""
