"""Ports on loopback for the tests' servers."""

import socket
import sys
from collections import deque

_MOST_HELD = 200
_held = deque()


def reserved_port():
    """On Linux it stays bound, though not listening, so that nobody else is given it while its server is down."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return holder, port


def free_port():
    """It is reserved until long after the test."""
    holder, port = reserved_port()
    _held.append(holder)
    if len(_held) > _MOST_HELD:
        _held.popleft().close()
    return port
