"""Challenges and the weekly."""
