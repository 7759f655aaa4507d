"""Calling people back from their solo tables on the page."""
