"""The points of a hand of classic Okey, from figures alone, so that a table and a score pad agree."""

from okey.classic.banko import REWARD
from okey.classic.rules import ClassicRules


def charges(rules: ClassicRules, seats: int, seat: int, loss: int) -> tuple[int, ...]:
    """Every opponent of a seat pays."""
    return tuple(-loss * (rules.side(other) != rules.side(seat)) for other in range(seats))


def show_points(rules: ClassicRules, seats: int, seat: int, factor: int) -> tuple[int, ...]:
    """In banko, before partners add their scores. Only banko has a `factor`."""
    if rules.banko:
        return tuple(-REWARD * factor * (other == seat) for other in range(seats))
    return charges(rules, seats, seat, 1)


def banko_terms(rules: ClassicRules, seat: int, winner: int, factor: int, doublings: int, cost: int) -> tuple[int, ...]:
    """They are multiplied. `cost` is that of the seat's ungrouped tiles."""
    if seat != winner and rules.side(seat) == rules.side(winner):
        return (0,)
    return (-REWARD if seat == winner else cost, factor, *[2] * doublings)
