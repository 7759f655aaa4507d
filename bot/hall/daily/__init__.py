"""The daily rack."""
