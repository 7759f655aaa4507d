"""The port of the demo's graphical table."""

import socket
from contextlib import suppress
from pathlib import Path


def _bound(port: int) -> int:
    with socket.create_server(("127.0.0.1", port)) as listener:
        return int(listener.getsockname()[1])


def web_port(note: Path) -> int:
    """The last start's if it is free, so that a page that is still open finds its way back."""
    with suppress(OSError, ValueError, OverflowError):
        return _bound(int(note.read_text()))
    port = _bound(0)
    with suppress(OSError):
        note.write_text(str(port))
    return port
