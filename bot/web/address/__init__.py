"""The pages' public address: checking it, and getting one from a tunnel."""
