"""Noticing the second half of a double tap, which lands on whatever the first half has put under the finger."""

from collections import OrderedDict

from bot.hall.runtime.clock import Clock

SECOND_TAP_SECONDS = 0.5
"""From the bot's answer until a tap arrives. It includes both ways through Discord, so nobody has read that answer."""


class Taps:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._answered: OrderedDict[int, tuple[float, str]] = OrderedDict()
        """By account, when their last tap was answered and what it was on. The oldest comes first."""

    def _drop_old(self) -> None:
        since = self._clock.steady() - SECOND_TAP_SECONDS
        while self._answered and next(iter(self._answered.values()))[0] <= since:
            self._answered.popitem(last=False)

    def is_stray(self, user: int, control: str) -> bool:
        """The same control again is meant, or else is out of date and says so."""
        self._drop_old()
        return user in self._answered and self._answered[user][1] != control

    def answered(self, user: int, control: str) -> None:
        self._drop_old()
        self._answered[user] = self._clock.steady(), control
        self._answered.move_to_end(user)
