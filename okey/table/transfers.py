"""The league points that a hand moves, pair by pair."""

from collections.abc import Sequence
from itertools import combinations

Pair = tuple[int, int]
"""Two players, the lower id first."""


def transfers(counted: Sequence[int | None], change: Sequence[int], gain: int) -> dict[Pair, int]:
    """What the first of each pair gets from the second. Those who scored alike, as partners do, are left out."""
    people = sorted((player, points) for player, points in zip(counted, change, strict=True) if player is not None)
    return {
        (one, other): gain * (own - theirs) for (one, own), (other, theirs) in combinations(people, 2) if own != theirs
    }
