"""Challenges and weeklies."""
