"""Sharing out the 50 requests a second that Discord allows a bot's token. Interaction tokens are exempt."""

import asyncio
import time
from collections import deque

_USUAL_LATENESS = 0.02
"""Of a timer, on an event loop that keeps up."""


class Budget:
    rate = 44.0
    burst = 5

    def __init__(self) -> None:
        self._allowance = float(self.burst)
        self._counted_at = time.monotonic()
        self._waiting: tuple[deque[asyncio.Future[None]], ...] = (deque(), deque())
        self._timer: asyncio.TimerHandle | None = None

    async def spend(self, urgent: bool) -> None:
        """Wait for a request's turn. New messages are urgent; redrawing a table can lag."""
        moment = time.monotonic()
        self._allowance = min(self.burst, self._allowance + (moment - self._counted_at) * self.rate)
        self._counted_at = moment
        if self._allowance >= 1 and not self._timer:
            self._allowance -= 1
            return
        loop = asyncio.get_running_loop()
        turn = loop.create_future()
        self._waiting[not urgent].append(turn)
        self._timer = self._timer or loop.call_later(1 / self.rate, self._release, moment + 1 / self.rate)
        await turn

    def _release(self, due: float) -> None:
        self._timer, self._allowance, self._counted_at = None, 0, time.monotonic()
        for queue in self._waiting:
            while queue and queue[0].done():
                queue.popleft()
        if queue := self._waiting[0] or self._waiting[1]:
            queue.popleft().set_result(None)
            # A late timer means a busy event loop. Slowing down then leaves the processor to players' answers.
            # One that is only a little late is made up for, or every table would wait for the sum of those delays.
            late = self._counted_at - due
            slowing = 0 if self._waiting[0] else min(1.0, 3 * (late - _USUAL_LATENESS))  # People wait for new messages.
            pause = 1 / self.rate + (-late if late < _USUAL_LATENESS else slowing)
            self._timer = asyncio.get_running_loop().call_later(pause, self._release, self._counted_at + pause)


class Trickle(Budget):
    """For what is probably not being looked at. It is not Discord that limits this, but the time that drawing takes."""

    rate = 4.0
