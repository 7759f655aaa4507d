"""Stored score pads."""
