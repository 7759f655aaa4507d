"""What the socket puts up with. docs/graphical-table.md states these to hosts.

Too large a message closes it with 1009, one of the wrong form with 1007 or 1003, and any other breach with 1008. A
wrong `Origin` gets HTTP 403, and a socket too many 503.
"""

from typing import NamedTuple


class Rate(NamedTuple):
    a_second: float
    burst: int


MESSAGE_BYTES = 4096
MESSAGES_A_SECOND, MESSAGE_BURST = 15, 60
REQUEST_SECONDS = 15.0
"""For a connection to make a whole request, and again for its next."""
HELLO_SECONDS = 5.0
ACCESS_SECONDS = 2.0
"""How long a page waits to be let in while Discord is asked about its person. A later no still ends it."""
STRANGERS = 500
"""Connections that have yet to show a link or a session. Beyond this, the oldest is dropped."""
CONNECTIONS = 10_000
"""Sockets. Fewer, with a warning at the start, if the process may not open files enough."""
SPARE_FILES = 512
"""Left to the database, Discord and connections on their way in."""
TABS = 6
"""For one person's seat in one channel, and again for their watchers."""
UNSENT_BYTES = 32 * 1024
"""For each of a socket's buffers. Once they are full, its page skips to the present table, or is dropped."""
SEND_SECONDS = 10.0
UNREAD_REPLIES = 64
HEARTBEAT_SECONDS = 20.0

SIGN_INS_UNKNOWN = Rate(2, 10)
"""To all the Activity's instances that Discord has yet to name."""
SIGN_INS_FIRST, SIGN_INS_FIRST_OF_A_SERVER = Rate(4, 30), Rate(0.1, 10)
"""Beyond that, to those whose id names a real channel of one of the bot's servers, and to each server's."""
SIGN_INS_KNOWN, SIGN_INS_OF_ONE = Rate(4, 30), Rate(0.3, 12)
"""To all that it has named, and to each of them."""
INSTANCES = 10_000
DISCORD_CALL_SECONDS, SIGN_IN_SECONDS = 4.0, 12.0
DISCORD_PAUSE_SECONDS = 30.0
"""The longest that a rate limit keeps a sign-in's call from being tried again."""


class Allowance:
    """How many more messages one socket may send just now."""

    def __init__(self, now: float) -> None:
        self._left, self._counted_at = float(MESSAGE_BURST), now

    def spend(self, now: float) -> bool:
        self._left = min(MESSAGE_BURST, self._left + (now - self._counted_at) * MESSAGES_A_SECOND) - 1
        self._counted_at = now
        return self._left >= 0
