"""A tournament as a value: who has entered, who sits where in each round, and how they rank."""
