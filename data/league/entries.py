"""The ledger's rows, and which of them a hand or a match earns."""

from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple

from okey.match_result import HandResult, LeagueMatch, Placed
from okey.table.transfers import Pair, transfers

Kind = Literal["hand", "practice", "match", "adjust", "void"]


class Entry(NamedTuple):
    server: int
    game: str
    season: int
    player: int
    kind: Kind
    at: float
    table: int | None = None
    hand: int | None = None
    side: int | None = None
    place: int | None = None
    capped_sides: int = 0
    """A bit for each side that this place is not rated against."""
    points: int = 0
    hands: int = 0
    wins: int = 0
    okey_wins: int = 0
    pairs_wins: int = 0


def _entry(match: LeagueMatch, player: int, kind: Kind, now: float) -> Entry:
    return Entry(match.server, match.game, match.season, player, kind, now, match.id)


def hand_transfers(match: LeagueMatch, hand: HandResult) -> dict[Pair, int]:
    """What a hand moves, before the day's limit."""
    return {} if match.is_friendly else transfers(hand.people, hand.points, match.scoring)


def hand_entries(match: LeagueMatch, hand: HandResult, capped: Collection[Pair], now: float) -> list[Entry]:
    """From each other person in the hand, a player gets their own points minus that person's.

    A capped pair moves nothing. For someone who is capped against every opponent, the hand is not counted at all,
    or wins and streaks could still be farmed.
    """
    people = {seat: player for seat, player in enumerate(hand.people) if player is not None}
    kind: Kind = "hand" if len(people) > 1 else "practice"
    if kind == "hand" and match.is_friendly:
        return []
    points: Counter[int] = Counter()
    for (one, other), moved in hand_transfers(match, hand).items():
        if (one, other) not in capped:
            points.update({one: moved, other: -moved})

    def entry(seat: int, player: int) -> Entry:
        blank = _entry(match, player, kind, now)._replace(hand=hand.number, side=hand.sides[seat])
        opponents = sum(hand.sides[other] != hand.sides[seat] for other in people)
        if opponents and sum(player in pair for pair in capped) == opponents:
            return blank
        return blank._replace(
            points=points[player],
            hands=1,
            wins=hand.winner is not None and hand.sides[hand.winner] == hand.sides[seat],
            okey_wins=hand.winner == seat and "okey" in hand.doublings,
            pairs_wins=hand.winner == seat and "pairs" in hand.doublings,
        )

    return [entry(seat, player) for seat, player in people.items() if player not in hand.guests]


def match_entries(match: LeagueMatch, places: Collection[Placed], now: float) -> list[Entry]:
    """The places that ratings follow."""
    if match.is_friendly or len({placed.side for placed in places}) < 2:
        return []
    return [_entry(match, player, "match", now)._replace(side=side, place=place) for player, side, place in places]
