"""Clocks, timed jobs, background tasks and searches."""
