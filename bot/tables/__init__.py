"""Live tables: the road of a move, their timers, and the writers of their messages."""
