"""A table as a pure value, with the steps of its lobby and its match."""
