"""The stock of a duplicate hand of classic Okey: a quarter for each seat, so that a take shifts nobody's draws."""

from collections import deque
from collections.abc import Iterable

from okey.moves import Draw
from okey.seats import HandSeat
from okey.views import Event

QUARTERS = 4


class Quarters:
    """Which places in the stock are left after some events. Worked out anew, so that no hand has to carry it."""

    def __init__(self, size: int, starter: HandSeat, events: Iterable[Event]) -> None:
        # Dealt round from the first seat to draw, so a quarter goes with its rack wherever the starter sits.
        self._left = [deque(range((seat - starter - 1) % QUARTERS, size, QUARTERS)) for seat in range(QUARTERS)]
        for seat, move, _ in events:
            if isinstance(move, Draw):
                self.draw(seat)

    def draw(self, seat: HandSeat) -> int:
        """A seat that has run out draws from the far end of the longest quarter: of equals, the next to play."""
        if own := self._left[seat]:
            return own.popleft()
        others = (self._left[(seat + step) % QUARTERS] for step in range(1, QUARTERS))
        return max(others, key=len).pop()

    @property
    def places(self) -> list[int]:
        return sorted(place for quarter in self._left for place in quarter)
