"""The port, its limits, and the relay between processes."""
