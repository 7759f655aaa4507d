"""The check of a database that was too large to check before the start."""

import asyncio
import logging
from pathlib import Path
from threading import Event

from data.errors import CannotOpen
from data.soundness import examine

log = logging.getLogger(__name__)


async def check_up(path: Path) -> None:
    stop = Event()
    try:
        await asyncio.to_thread(examine, path, stop)
    except CannotOpen as error:
        log.error("%s", error)
    else:
        log.info("%s is sound", path)
    finally:
        stop.set()  # Cancelling does not reach the thread.
