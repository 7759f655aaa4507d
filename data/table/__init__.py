"""Live tables, and what is kept beside them."""
