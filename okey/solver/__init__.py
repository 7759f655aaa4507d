"""Exact searches over a rack. `pieces` explains the idea that they share."""
