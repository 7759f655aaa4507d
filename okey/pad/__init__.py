"""The score pad (yazboz), for a match on real tiles."""
