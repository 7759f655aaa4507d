"""Building and sending messages, within Discord's limits."""
