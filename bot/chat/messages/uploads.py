"""The servers in which Discord has lately refused a picture. They play in text for a while."""

from bot.hall.runtime.clock import Clock

_TEXT_SECONDS = 600


class Uploads:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._refused_until: dict[int, float] = {}

    def note_refusal(self, server: int) -> None:
        self._refused_until[server] = self._clock.steady() + _TEXT_SECONDS

    def work_in(self, server: int) -> bool:
        return server not in self._refused_until or self._clock.steady() >= self._refused_until[server]
