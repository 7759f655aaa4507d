"""Each person's luck and errors, by hand."""
