"""Two kinds of time: the wall's, which people read and which can jump, and a steady one that measures waits."""

import asyncio
import contextvars
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """It tells the time in the context where it was made, so a simulated Discord moves it for every front end."""

    def __init__(self, wall: Callable[[], float] = time.time) -> None:
        self._wall, self._context = wall, contextvars.copy_context()

    def now(self) -> float:
        return self._context.copy().run(self._wall)

    def steady(self) -> float:
        return self._context.copy().run(time.monotonic)

    def call_later(self, seconds: float, ring: Callable[[], object]) -> Alarm:
        loop, context = asyncio.get_running_loop(), self._context.copy()
        return context.run(loop.call_later, seconds, ring) if seconds > 0 else context.run(loop.call_soon, ring)
