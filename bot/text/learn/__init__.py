"""The words of `/learn`."""
