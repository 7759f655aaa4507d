"""What people have learnt, and the position that each is at."""
