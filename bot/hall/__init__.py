"""Live tables: the road of a move, timers, thinking and the schedule. It knows neither Discord nor HTTP."""
