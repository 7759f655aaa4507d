"""Two kinds of time: the wall's, which people read and which can jump, and a steady one that measures waits."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self, wall: Callable[[], float] = time.time) -> None:
        self._wall = wall

    def now(self) -> float:
        return self._wall()

    def steady(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, ring: Callable[[], object]) -> Alarm:
        loop = asyncio.get_running_loop()
        return loop.call_later(seconds, ring) if seconds > 0 else loop.call_soon(ring)
