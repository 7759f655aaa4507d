"""Getting from chat to the graphical table."""
