"""The state of the connection to Discord."""
