"""The daily backups."""
