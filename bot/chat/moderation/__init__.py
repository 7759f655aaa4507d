"""Kicks, bans, closing tables, and the admins' log."""
