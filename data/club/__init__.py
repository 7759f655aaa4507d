"""What the club's pages store and list."""
