"""`/calls`, and **Call for players**."""
