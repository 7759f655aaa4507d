"""The daily rack in chat."""
