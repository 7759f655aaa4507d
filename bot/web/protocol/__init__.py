"""What a page and the bot send each other."""
