"""Help, and the rules in force."""
