"""A player's private rack message."""
