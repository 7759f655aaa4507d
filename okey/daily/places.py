"""A day's results in order."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Placed(NamedTuple):
    place: int
    player: int
    score: int | None
    """Less is better: the turns of a daily rack, or None if they ran out, or how far a daily 101 fell short."""


def placed(results: Sequence[tuple[int, int | None]]) -> list[Placed]:
    """From each player with their score. Equal scores share a place, and keep the order in which they came."""
    places: dict[int | None, int] = {}
    ordered = sorted(results, key=lambda result: math.inf if result[1] is None else result[1])
    return [Placed(places.setdefault(score, at), player, score) for at, (player, score) in enumerate(ordered, 1)]
