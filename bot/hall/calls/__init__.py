"""Calls for players, and tables gathered from standing offers."""
