"""The ledger's rows, and which of them a hand or a match earns."""

from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple

from okey.table.past import as_rated
from okey.table.state import TableState
from okey.table.transfers import Pair, transfers
from okey.views import TableView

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


def _entry(state: TableState, player: int, kind: Kind, now: float) -> Entry:
    return Entry(state.server, state.game_name, state.season, player, kind, now, state.id)


def hand_transfers(state: TableState, table: TableView) -> dict[Pair, int]:
    """What a hand moves, before the day's limit."""
    return {} if state.friendly else transfers(state.counted, table.points, state.game.gain)


def hand_entries(state: TableState, table: TableView, capped: Collection[Pair], now: float) -> list[Entry]:
    """From each other person in the hand, a player gets their own points minus that person's.

    A capped pair moves nothing. For someone who is capped against every opponent, the hand is not counted at all,
    or wins and streaks could still be farmed.
    """
    result, side = table.result, table.rules.side
    assert result
    people = {seat: player for seat, player in enumerate(state.counted) if player is not None}
    kind: Kind = "hand" if len(people) > 1 else "practice"
    if kind == "hand" and state.friendly:
        return []
    points: Counter[int] = Counter()
    for (one, other), moved in hand_transfers(state, table).items():
        if (one, other) not in capped:
            points.update({one: moved, other: -moved})

    def entry(seat: int, player: int) -> Entry:
        blank = _entry(state, player, kind, now)._replace(hand=state.hand, side=side(seat))
        opponents = sum(side(other) != side(seat) for other in people)
        if opponents and sum(player in pair for pair in capped) == opponents:
            return blank
        return blank._replace(
            points=points[player],
            hands=1,
            wins=result.winner is not None and side(result.winner) == side(seat),
            okey_wins=result.winner == seat and "okey" in result.doublings,
            pairs_wins=result.winner == seat and "pairs" in result.doublings,
        )

    return [entry(seat, player) for seat, player in people.items() if player not in state.guests]


def match_entries(state: TableState, now: float) -> list[Entry]:
    """The places that ratings follow. A match that an admin closed has none, and a latecomer's seat is a computer's."""
    state = as_rated(state)
    side = state.rules.side
    people = {index: seat.player for index, seat in enumerate(state.seats) if seat.player is not None}
    if state.friendly or state.ending == "admin" or len({side(seat) for seat in people}) < 2:
        return []
    places = state.places()
    return [
        _entry(state, player, "match", now)._replace(side=side(seat), place=places[seat])
        for seat, player in people.items()
    ]
