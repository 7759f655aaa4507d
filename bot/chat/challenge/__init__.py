"""Challenges and the weekly in chat."""
