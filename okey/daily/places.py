"""A day's results in order."""

from collections.abc import Sequence
from typing import NamedTuple

from okey.daily.puzzle import MOST_TURNS


class Placed(NamedTuple):
    place: int
    player: int
    turns: int | None
    """None if the turns ran out."""


def placed(results: Sequence[tuple[int, int | None]]) -> list[Placed]:
    """From each player with their turns. Equal counts share a place, and keep the order in which they came."""
    places: dict[int | None, int] = {}
    ordered = sorted(results, key=lambda result: result[1] or MOST_TURNS + 1)
    return [Placed(places.setdefault(turns, at), player, turns) for at, (player, turns) in enumerate(ordered, 1)]
