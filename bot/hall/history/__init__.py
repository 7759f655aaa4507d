"""Finished hands."""
