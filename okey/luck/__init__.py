"""A result as the luck of the tiles, a player's own errors, and the rest."""
