"""Tournaments in chat."""
