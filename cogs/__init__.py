"""Slash commands. Each only hands its arguments to an action of `bot`."""
