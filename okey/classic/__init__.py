"""Classic Okey."""
