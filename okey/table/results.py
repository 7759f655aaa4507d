"""A table's hands and places, as the league takes them."""

from okey.match_result import HandResult, LeagueMatch, Placed
from okey.table.past import as_rated
from okey.table.state import TableState
from okey.views import TableView


def league_match(state: TableState) -> LeagueMatch:
    return LeagueMatch(state.server, state.game_name, state.season, state.id, state.friendly is not None, state.rules)


def hand_result(state: TableState, hand: TableView) -> HandResult:
    assert hand.result
    sides = tuple(map(hand.rules.side, range(len(state.counted))))
    return HandResult(
        state.hand, state.counted, sides, hand.points, hand.result.winner, hand.result.doublings, state.guests
    )


def rated_places(state: TableState) -> tuple[Placed, ...]:
    """A match that an admin closed has none, and a latecomer's seat counts as a computer's."""
    if state.ending == "admin":
        return ()
    state = as_rated(state)
    places = state.places()
    return tuple(
        Placed(seat.player, state.rules.side(at), places[at])
        for at, seat in enumerate(state.seats)
        if seat.player is not None
    )
