"""The followers that keep a table's messages up to date."""
