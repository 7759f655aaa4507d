"""Who may be called, and how often a call may be made. Each function is pure."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pydantic.dataclasses import dataclass

from okey.games import GAMES
from okey.table.lobby import MOST_SEATS
from okey.table.refusal import Refused, Why
from okey.table.state import CHECKED

Way = Literal["off", "dm", "mention"]

HOUR, DAY = 3600, 86400
MOST_PEOPLE = 20
"""Whom one call tells."""
CALLER_A_DAY = 3
SERVER_AN_HOUR = 4
ROLE_SECONDS = 4 * HOUR
"""Between two mentions of the role, whose members cannot choose their hours."""


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Choices:
    """What a person has chosen in their settings."""

    games: tuple[str, ...] = tuple(GAMES)
    days: tuple[int, ...] = tuple(range(7))
    """Monday is 0."""
    hours: tuple[int, ...] = tuple(range(10, 23))
    zone: str | None = None
    """None for the server's."""
    a_day: int = 1
    fewest: int = MOST_SEATS
    """What their next offer says."""


class Listener(NamedTuple):
    """Someone who may want to hear of calls."""

    player: int
    way: Way = "off"
    choices: Choices = Choices()
    is_refused: bool = False
    """Discord refused a direct message, and they have not asked for one since."""
    called_at: tuple[float, ...] = ()
    """Their latest calls, in order."""

    @property
    def takes_dms(self) -> bool:
        return self.way == "dm" and not self.is_refused

    def called(self, now: float) -> "Listener":
        return self._replace(called_at=(*(at for at in self.called_at if at > now - DAY), now))


def wants_call(listener: Listener, game: str, weekday: int, hour: int, now: float) -> bool:
    """`weekday` and `hour` are the listener's own."""
    choices = listener.choices
    is_a_good_time = weekday in choices.days and hour in choices.hours
    has_room = sum(at > now - DAY for at in listener.called_at) < choices.a_day
    return (listener.takes_dms or listener.way == "mention") and game in choices.games and is_a_good_time and has_room


def in_turn(listeners: Iterable[Listener]) -> list[Listener]:
    """Whoever was called longest ago comes first."""
    return sorted(listeners, key=lambda listener: (listener.called_at[-1:], listener.player))


def check_may_call(caller: int, earlier: Sequence[tuple[int, float]], now: float) -> None:
    """`earlier` has the caller and the time of each call in the server. Raises Refused."""
    if sum(who == caller and at > now - DAY for who, at in earlier) >= CALLER_A_DAY:
        raise Refused(Why.CALLER_LIMIT, most=CALLER_A_DAY)
    if sum(at > now - HOUR for _, at in earlier) >= SERVER_AN_HOUR:
        raise Refused(Why.SERVER_CALL_LIMIT, most=SERVER_AN_HOUR)
