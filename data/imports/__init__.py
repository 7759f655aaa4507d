"""Imports of a club's past results."""
