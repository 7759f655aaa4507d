"""What is stored of solo tables beyond their rows as tables."""
