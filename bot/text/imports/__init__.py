"""Reading a club's spreadsheet."""
