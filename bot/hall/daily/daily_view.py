"""What a front end is given of someone's daily rack. It has no field for a tile that they have yet to see."""

from dataclasses import dataclass

from data.daily.days import Day
from okey.daily.coach import Mark
from okey.daily.places import Placed
from okey.daily.view import DailyView, Turn
from okey.layout import Slots


@dataclass(frozen=True, repr=False)
class Afterwards:
    marks: tuple[Mark, ...]
    coach: tuple[Turn, ...]
    streak: int
    results: list[Placed]
    is_shared: bool


@dataclass(frozen=True, repr=False)
class DailyState:
    player: int
    day: Day
    par: int
    view: DailyView
    slots: Slots | None
    is_past: bool
    """There is a newer rack."""
    is_late: bool
    """It was not played to the end within its day."""
    is_ranked: bool
    """False for a new player, on a day when someone who had played it was forgotten."""
    afterwards: Afterwards | None
