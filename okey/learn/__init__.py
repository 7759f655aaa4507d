"""Learning by playing: set positions, and the lessons that are made of them."""
