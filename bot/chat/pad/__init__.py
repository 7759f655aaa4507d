"""`/yazboz`: the score pad in chat."""
