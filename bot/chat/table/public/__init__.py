"""The messages that a table's channel sees."""
