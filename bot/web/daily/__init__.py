"""The daily rack on the page."""
