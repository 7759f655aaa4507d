"""What forget-me does beyond emptying a player's row."""
