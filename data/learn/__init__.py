"""Each person's deck of drills."""
