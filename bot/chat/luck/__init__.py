"""Luck and skill in chat: sharing a card, and the lines of a profile."""
