"""The league points that a hand moves, pair by pair."""

from collections.abc import Sequence
from itertools import combinations

from okey.rules import Rules

Pair = tuple[int, int]
"""Two players, the lower id first."""


def _worth(lead: int, rules: Rules) -> int:
    """In league points. Part of a unit counts as one, so that the better score always gains."""
    units = -(-abs(lead) // rules.league_unit)
    return rules.gain * (units if lead > 0 else -units)


def transfers(counted: Sequence[int | None], change: Sequence[int], rules: Rules) -> dict[Pair, int]:
    """What the first of each pair gets from the second. Those who scored alike, as partners do, are left out."""
    people = sorted((player, points) for player, points in zip(counted, change, strict=True) if player is not None)
    return {
        (one, other): _worth(own - theirs, rules)
        for (one, own), (other, theirs) in combinations(people, 2)
        if own != theirs
    }
