"""How long everything may take, in seconds. Each is read when it is needed, so a test can shorten it."""

LEASE_SECONDS = 15.0
"""PostgreSQL ends an owner's connection, and so frees its locks, after hearing nothing on it for this long."""
HEARTBEAT_SECONDS = 1.0
QUIET_SECONDS = 5.0
"""An owner that has had no answer for this long counts as cut off, and its tables' clocks stand still."""
LOCK_SECONDS = 1.0
"""A statement's wait for another's rows."""
STATEMENT_SECONDS = 8.0
SILENCE_SECONDS = 9.0
"""A connection that has not answered by now, even to say that the statement took too long, is given up."""
CONFIRM_SECONDS = 4.0
"""A commit whose answer was lost waits this long for a new connection, to learn its outcome."""
RETRY_SECONDS = 0.5
"""Between two tries at the server or the locks."""
GRACE_SECONDS = 3.0
"""The owner's head start on a spare, once the server is back."""
GIVE_UP_SECONDS = 30.0
"""An owner that cannot get back for this long exits."""
