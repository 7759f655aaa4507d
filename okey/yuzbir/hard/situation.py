"""What matters in a hand, apart from the player's own rack."""

from typing import NamedTuple

from okey.yuzbir.hard.knowledge import TileKnowledge
from okey.yuzbir.rules import OPENING_POINTS


class Situation(NamedTuple):
    to_draw: bool
    """Otherwise the turn is over."""
    draws: int
    """Those that the stock is sure to have for this player."""
    rounds_of_stock: float
    no_draw: bool
    one_draw: bool
    two_draws: bool
    last_of_stock: int
    rounds_played: float
    two_seats: bool
    three_seats: bool
    opened: bool
    opened_with_pairs: bool
    nobody_opened: bool
    pairs_allowed: bool
    rising: bool
    raised_by: int
    opponents_opened: float
    next_opened: bool
    previous_opened: bool
    next_nearness: float
    """One over the tiles held by someone who has opened."""
    nearest: float
    nearness: float
    fitting: float
    """The share of unseen tiles that fit the table."""
    swappable: float
    groups: int
    unseen_okeys: int


def situation(knowledge: TileKnowledge) -> Situation:
    view, table = knowledge.view, knowledge.view.table
    seat, seats, openings = view.seat, table.seats, table.openings
    opponents = [other for other in range(seats) if other != seat]
    at_next_draw = table.stock - (0 if view.must_draw else seats - 1)
    draws = min(max(0, -(-at_next_draw // seats)), 8)
    nearness = [1 / held if opening else 0 for held, opening in zip(knowledge.held, openings, strict=True)]
    following, own = (seat + 1) % seats, openings[seat]
    return Situation(
        to_draw=view.must_draw,
        draws=draws,
        rounds_of_stock=min(at_next_draw / seats, 8),
        no_draw=draws == 0,
        one_draw=draws == 1,
        two_draws=draws == 2,
        last_of_stock=max(0, 1 - at_next_draw),
        rounds_played=min(table.discards / seats, 8),
        two_seats=seats == 2,
        three_seats=seats == 3,
        opened=own is not None,
        opened_with_pairs=bool(own and own.pairs),
        nobody_opened=not any(openings),
        pairs_allowed=table.pairs_allowed,
        rising=table.rules.rising,
        raised_by=min(max(0, table.needed(pairs=False) - OPENING_POINTS), 60),
        opponents_opened=sum(openings[other] is not None for other in opponents) / len(opponents),
        next_opened=openings[following] is not None,
        previous_opened=openings[seat - 1] is not None,
        next_nearness=nearness[following],
        nearest=max(nearness[other] for other in opponents),
        nearness=sum(nearness[other] for other in opponents),
        fitting=sum([knowledge.unseen[face] for face in knowledge.fitting]) / knowledge.hidden,
        swappable=sum([knowledge.unseen[face] for face in knowledge.swappable]) / knowledge.hidden,
        groups=len(table.groups),
        unseen_okeys=knowledge.unseen_okeys,
    )
