"""Sharing out the 50 requests a second that Discord allows a bot's token. Interaction tokens are exempt.

New messages go first, then the table that was drawn longest ago. Redrawing slows down when the event loop is busy, so
that answers do not.
"""

import asyncio
import heapq
import itertools
import math
import time
from typing import NamedTuple

_MADE_UP_FOR = 0.04
"""A timer that is late by less is made up for, or every table would wait for the sum of those delays."""
_USUAL_LATENESS = 0.012
"""Of timers on average, on an event loop that keeps up."""
_WEIGHT = 0.15
"""Of the latest timer in that average."""
_LONGEST_PAUSE = 0.25


class _Waiting(NamedTuple):
    can_lag: bool
    since: float
    number: int
    turn: asyncio.Future[None]


class Pace:
    """Late timers mean a busy event loop. Redrawing more slowly then leaves the processor to players' answers."""

    def __init__(self) -> None:
        self._lateness = 0.0

    def slowing(self, late: float) -> float:
        """The seconds to add between redrawings, now that another timer was this late."""
        self._lateness += _WEIGHT * (min(late, _MADE_UP_FOR) - self._lateness)
        return _LONGEST_PAUSE * max(0, self._lateness - _USUAL_LATENESS) / (_MADE_UP_FOR - _USUAL_LATENESS)


class Budget:
    rate = 44.0
    burst = 5
    together = 3
    """Of those that wait. Drawing a few in a row costs less for each, since the processor's caches stay warm."""

    def __init__(self) -> None:
        self._allowance = float(self.burst)
        self._counted_at = time.monotonic()
        self._waiting: list[_Waiting] = []
        self._numbers = itertools.count()
        self._pace = Pace()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def _at_once(self) -> int:
        """A process that has only some of the shards has only a part of the burst."""
        return min(self.together, self.burst)

    async def spend(self, urgent: bool, drawn_at: float | None = None) -> None:
        """Wait for a request's turn. New messages are urgent. Redrawing can lag, and the oldest drawing goes first."""
        moment = time.monotonic()
        self._allowance = min(self.burst, self._allowance + (moment - self._counted_at) * self.rate)
        self._counted_at = moment
        if self._allowance >= 1 and not self._timer:
            self._allowance -= 1
            return
        loop = asyncio.get_running_loop()
        turn = loop.create_future()
        since = moment if drawn_at is None else drawn_at
        heapq.heappush(self._waiting, _Waiting(not urgent, since, next(self._numbers), turn))
        pause = self._at_once / self.rate
        self._timer = self._timer or loop.call_later(pause, self._release, moment + pause)
        await turn

    def _release(self, due: float) -> None:
        self._timer, self._allowance, self._counted_at = None, 0, time.monotonic()
        late, released = self._counted_at - due, 0
        slowing = self._pace.slowing(late)
        while self._waiting and released < (1 if slowing else self._at_once):
            if not (turn := heapq.heappop(self._waiting).turn).done():
                turn.set_result(None)
                released += 1
        if released:
            pause = self._pause(late, slowing)
            self._timer = asyncio.get_running_loop().call_later(pause, self._release, self._counted_at + pause)

    def _pause(self, late: float, slowing: float) -> float:
        usual = (1 if slowing else self._at_once) / self.rate - (late if late < _MADE_UP_FOR else 0)
        return usual + slowing if self._waiting and self._waiting[0].can_lag else usual


class LastInLine(Budget):
    """Spends another budget, but only when no table is waiting for it."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    async def spend(self, urgent: bool, drawn_at: float | None = None) -> None:
        await self._budget.spend(urgent=False, drawn_at=math.inf)


class Trickle(Budget):
    """For what is probably not being looked at. It is not Discord that limits this, but the time that drawing takes."""

    rate, together = 4.0, 1


class TableTrickle(Budget):
    """For public tables that nobody seems to follow in chat, so that the others get nearly all of Discord's limit."""

    rate, together = 1.5, 1
