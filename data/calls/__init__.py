"""Stored calls, offers, and how each person wants to be called."""
