"""Challenges and the weekly: the same deals for everyone, each played at a solo table."""
