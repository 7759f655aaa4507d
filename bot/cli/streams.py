"""Standard output and error, which may be closed, full, or unable to spell a name."""

import io
import os
import sys
from contextlib import suppress


def mend() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def complain(message: str) -> None:
    with suppress(OSError):
        print(f"okey: {message}", file=sys.stderr)


def drain() -> None:
    """Drop what cannot be written, or Python would try again as it exits, and change the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
