"""Live tables: committing moves, timers, searches and scheduled jobs. It knows neither Discord nor HTTP."""
