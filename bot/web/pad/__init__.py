"""The score pad's page."""
