"""Finding people for a table: who may be called, and whose offers agree."""
