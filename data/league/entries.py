"""The ledger's rows, and which of them a hand or a match earns."""

from typing import Literal, NamedTuple

from okey.table.state import TableState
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
    points: int = 0
    hands: int = 0
    wins: int = 0
    okey_wins: int = 0
    pairs_wins: int = 0


def _entry(state: TableState, player: int, kind: Kind, now: float) -> Entry:
    return Entry(state.server, state.game_name, state.season, player, kind, now, state.id)


def hand_entries(state: TableState, table: TableView, now: float) -> list[Entry]:
    """From each other person in the hand, a player gets their own points minus that person's."""
    result, side = table.result, table.rules.side
    assert result
    people = {seat: player for seat, player in enumerate(state.counted) if player is not None}
    kind: Kind = "hand" if len(people) > 1 else "practice"
    if kind == "hand" and state.friendly:
        return []
    return [
        _entry(state, player, kind, now)._replace(
            hand=state.hand,
            side=side(seat),
            points=state.game.gain * sum(table.points[seat] - table.points[other] for other in people),
            hands=1,
            wins=result.winner is not None and side(result.winner) == side(seat),
            okey_wins=result.winner == seat and "okey" in result.doublings,
            pairs_wins=result.winner == seat and "pairs" in result.doublings,
        )
        for seat, player in people.items()
    ]


def match_entries(state: TableState, now: float) -> list[Entry]:
    """The places that ratings follow. A match that an admin closed has none."""
    side = state.rules.side
    people = {index: seat.player for index, seat in enumerate(state.seats) if seat.player is not None}
    if state.friendly or state.ending == "admin" or len({side(seat) for seat in people}) < 2:
        return []
    places = state.places()
    return [
        _entry(state, player, "match", now)._replace(side=side(seat), place=places[seat])
        for seat, player in people.items()
    ]
