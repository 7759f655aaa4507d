"""A table's one timer. What it waits for follows from the state, so a restart needs only to set it again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from bot.hall import clock
from bot.hall.computer import auto_moves
from data.errors import StorageFailed
from okey.game import Level
from okey.table import match
from okey.table.state import Ending, Snapshot

if TYPE_CHECKING:
    from bot.hall.live import LiveTable

log = logging.getLogger(__name__)

COMPUTER_SECONDS = 2.0
BREAK_SECONDS = 10.0
CALL_SECONDS = 20.0
LOBBY_SECONDS = 15 * 60
PAUSE_SECONDS = 30 * 60
RETRY_SECONDS = 5.0

Alarm = tuple[float, Callable[[], Awaitable[None]]]


class Timer:
    def __init__(self, table: "LiveTable") -> None:
        self._table = table
        self._handle: asyncio.Handle | None = None
        self._grace_from = 0.0
        self._not_before = 0.0
        self._ringing = False

    def give_grace(self) -> None:
        """Start the present wait afresh, after time in which nobody could play."""
        self._grace_from = clock.now()

    @property
    def _start(self) -> float:
        return max(self._table.state.since, self._grace_from)

    @property
    def deadline(self) -> float:
        """When the present wait ends: a lobby's, a pause's, the break after a hand, or a turn."""
        state, hand, _ = self._table.now
        if hand is None:
            return self._start + LOBBY_SECONDS
        if state.paused:
            return self._start + max(PAUSE_SECONDS, 3 * state.turn_seconds)
        return self._start + (BREAK_SECONDS if hand.table.result else state.turn_seconds)

    def set(self) -> None:
        if self._handle:
            self._handle.cancel()
        if not self._ringing and (alarm := self._next()):
            delay = max(alarm[0], self._not_before) - clock.now()
            loop = asyncio.get_running_loop()
            self._handle = loop.call_later(delay, self._ring) if delay > 0 else loop.call_soon(self._ring)

    def _next(self) -> Alarm | None:
        table = self._table
        state, seat = table.state, match.seat_on_turn(table.now)
        if state.stage == "closed" or not table.bot.hall.is_running(table):
            return None
        if state.stage == "lobby":
            return self.deadline, partial(self._wind_up, "quiet")
        if state.paused:
            return self.deadline, partial(self._wind_up, "deserted" if state.paused == "away" else "unreachable")
        if seat is None:
            return self.deadline, self._deal
        if state.ending in match.PLAYED_OUT:
            return 0, partial(self._move, "easy", to_the_end=True)
        if (player := state.seats[seat].player) is None or state.seats[seat].status != "here":
            return self._start + COMPUTER_SECONDS, partial(self._move, state.level if player is None else "easy")

        reminder_at = self.deadline - max(state.turn_seconds / 4, 7)
        reachable, called = table.racks.can_reach(player), table.board.called
        call_at = self._start + CALL_SECONDS * reachable
        # Someone who has just drawn is at the table, and a call close to the reminder is one too many.
        if called is None and not (reachable and self._has_moved()) and call_at <= reminder_at - 5:
            return call_at, partial(self._call, reminder=False)
        if called != "reminder":
            return reminder_at, partial(self._call, reminder=True)
        return self.deadline, partial(self._move, None)

    def _has_moved(self) -> bool:
        hand = self._table.now.hand
        return bool(hand and hand.table.events and hand.table.events[-1].seat == hand.table.turn)

    def _ring(self) -> None:
        self._ringing = True
        self._table.bot.chores.start(self._act())

    async def _act(self) -> None:
        try:
            # Asked again, because grace or a lost connection may have come since the timer was set.
            if (alarm := self._next()) and alarm[0] <= clock.now() + 0.001:
                await alarm[1]()
        except StorageFailed as failure:
            log.error("%s waits: storage is %s", self._table, failure.cause)
            self._not_before = clock.now() + RETRY_SECONDS
        except Exception:
            log.exception("%s its timer failed", self._table)
            self._not_before = clock.now() + 6 * RETRY_SECONDS
        self._ringing = False
        self.set()

    async def _unless_changed(self, seen: Snapshot, step: Callable[[Snapshot], Snapshot]) -> None:
        """If a player got there first, theirs stands, and the timer looks at the table anew."""
        await self._table.change(lambda snapshot: step(snapshot) if snapshot is seen else snapshot)

    async def _wind_up(self, ending: Ending) -> None:
        await self._unless_changed(self._table.now, lambda snapshot: match.wind_up(snapshot, ending, clock.now()))

    async def _deal(self) -> None:
        await self._unless_changed(self._table.now, lambda snapshot: match.deal_next(snapshot.state, clock.now()))

    async def _move(self, level: Level | None, to_the_end: bool = False) -> None:
        table, seen = self._table, self._table.now
        moves = await table.bot.chores.think_in_turn(
            auto_moves, seen.state.game, seen.hand, level, to_the_end, str(table)
        )
        step = match.play if level else match.time_out
        await self._unless_changed(seen, lambda snapshot: step(snapshot, moves, clock.now()))

    async def _call(self, reminder: bool) -> None:
        self._table.board.call("reminder" if reminder else "call")
