"""When the player on turn is called to it, and reminded. Their time-out is the hall's affair, and waits for neither."""

from collections.abc import Callable
from typing import NamedTuple

from bot.hall.runtime.clock import Alarm, Clock
from bot.hall.table.feed import TableFeed
from bot.hall.table.routes import Reach
from okey.seats import TableSeat

CALL_SECONDS = 20.0


class Turn(NamedTuple):
    hand: int
    discards: int
    seat: TableSeat


class Call(NamedTuple):
    turn: Turn
    is_reminder: bool


class Calls:
    def __init__(
        self, feed: TableFeed, clock: Clock, has_rack: Callable[[int], bool], called: Callable[[], None]
    ) -> None:
        """`has_rack` says whether a player's rack can still be updated, which tells them of their turn quietly."""
        self._feed, self._clock = feed, clock
        self._has_rack, self._called = has_rack, called
        self._last: Call | None = None
        self._alarm: Alarm | None = None

    @property
    def _turn(self) -> Turn | None:
        view = self._feed.public
        return (
            None
            if view.hand is None or view.on_turn is None
            else Turn(view.state.hand, view.hand.discards, view.on_turn)
        )

    @property
    def current(self) -> Call | None:
        """The call that stands for the present turn."""
        return self._last if self._last and self._last.turn == self._turn else None

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def refresh(self) -> None:
        self.stop()
        if due := self._next():
            self._alarm = self._clock.call_later(due[0], self._ring)

    def _ring(self) -> None:
        # Asked again, because the turn's time may have begun afresh since the alarm was set.
        if (due := self._next()) and due[0] <= 0.001:
            self._last = due[1]
            self._called()
        self.refresh()

    def _next(self) -> tuple[float, Call] | None:
        """In how many seconds which call is due."""
        state, turn, waited, made = self._feed.state, self._turn, self._feed.waited, self.current
        if turn is None or waited is None or state.paused or (made and made.is_reminder):
            return None
        seat = state.seat(turn.seat)
        if seat.player is None or seat.status != "here":
            return None
        seconds = state.seconds_for(turn.seat)
        remind_after = seconds - max(seconds / 4, 7)
        has_rack = self._has_rack(seat.player) or self._feed.reach(seat.player) is Reach.PRESENT
        call_after = CALL_SECONDS if has_rack else 0
        is_at_the_table = has_rack and self._has_moved()
        is_close_to_reminder = call_after > remind_after - 5
        if made or is_at_the_table or is_close_to_reminder:
            return remind_after - waited, Call(turn, is_reminder=True)
        return call_after - waited, Call(turn, is_reminder=False)

    def _has_moved(self) -> bool:
        hand = self._feed.public.hand
        return bool(hand and hand.events and hand.events[-1].seat == hand.turn)
