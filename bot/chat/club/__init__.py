"""`/club`, and what Discord says of the pages' readers."""
