"""The threads that the bot makes for tables."""
