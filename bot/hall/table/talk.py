"""A table's recent remarks. They pass within a minute, so they are not stored."""

from bot.hall.runtime.clock import Clock
from okey.seats import TableSeat
from okey.table.refusal import Refused, Why
from okey.table.talk import Phrase, Remark

MOST_REMARKS = 4
"""By one person within `KEPT_SECONDS`."""
KEPT_SECONDS = 60.0


class TableTalk:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._remarks: list[Remark] = []

    def recent(self, seconds: float = KEPT_SECONDS) -> list[Remark]:
        """Oldest first."""
        return [remark for remark in self._remarks if self._clock.steady() - remark.at < seconds]

    def add(self, player: int, seat: TableSeat, phrase: Phrase, to: TableSeat | None) -> None:
        recent = self.recent()
        if sum(remark.player == player for remark in recent) >= MOST_REMARKS:
            raise Refused(Why.TALKS_TOO_MUCH)
        # Numbered by the time, so that a page that outlives a restart does not take a new one for an old one.
        number = max(int(self._clock.now() * 1000), recent[-1].number + 1 if recent else 0)
        self._remarks = [*recent, Remark(number, player, seat, phrase, to, self._clock.steady())]
