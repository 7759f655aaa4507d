"""The ways in which people can reach a table. Each front end reports on its own, and the hall draws the conclusions."""

from enum import IntEnum
from typing import Protocol

from okey.table.state import TableState


class Reach(IntEnum):
    """From worst to best. A player has the best that any route offers."""

    NONE = 0
    """The route does not serve this player, or is barred. If that is so for everyone, the table pauses."""
    DOWN = 1
    """The route is out of order, so a move might be lost on its way. The player's clock stands still."""
    OPEN = 2
    PRESENT = 3
    """The player has the table before them, and needs no calling to their turn."""


class Route(Protocol):
    def reach(self, player: int) -> Reach: ...

    async def probe(self, player: int) -> None:
        """Make sure that `reach` is up to date, because the player is about to lose a turn."""


class Routes:
    def __init__(self) -> None:
        self._routes: list[Route] = []

    def add(self, route: Route) -> None:
        self._routes.append(route)

    def to(self, player: int) -> Reach:
        """With no front end, whoever calls the hall is taken to reach it."""
        best = Reach.NONE if self._routes else Reach.OPEN
        for route in self._routes:
            if (best := max(best, route.reach(player))) is Reach.PRESENT:
                break
        return best

    async def probe(self, player: int) -> None:
        for route in self._routes:
            await route.probe(player)

    def to_anyone(self, state: TableState) -> Reach:
        """A table that nobody is left at needs no route to be played out."""
        return max((self.to(seat.player or 0) for seat in state.still_in()), default=Reach.OPEN)
