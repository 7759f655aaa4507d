"""Daily racks and attempts."""
