"""The vote by which the others put one person out."""

from dataclasses import replace

from okey.seats import TableSeat
from okey.table.kept import Kept
from okey.table.state import TableState
from okey.table.whole import Table

FEWEST_VOTES = 2


def candidates(state: TableState, player: int) -> list[TableSeat]:
    """Those against whom a player's vote could pass."""
    if state.stage != "playing" or state.match is None or state.fixture:
        return []
    jurors = [seat.player for seat in state.voters() if not seat.is_voted_out]
    if player not in jurors:
        return []
    return [
        at
        for at in state.match.standing
        if (seat := state.seat(at)).player not in (None, player)
        and seat.status != "left"
        and not seat.is_voted_out
        and len(jurors) - (seat.player in jurors) >= FEWEST_VOTES
    ]


def tally(state: TableState, at: TableSeat) -> tuple[int, int]:
    """The votes against a seat, and how many are needed."""
    jury = state.jury(at)
    return sum(seat.votes_out == at for seat in jury), max(FEWEST_VOTES, len(jury))


def _put_out(state: TableState, at: TableSeat) -> TableState:
    """Leaving after the vote costs no place. It holds in the last hand too, so a leader is never crowned."""
    assert state.match
    seat = state.seat(at)
    assert seat.player is not None
    barred = (*state.barred, seat.player)
    line = tuple(player for player in state.line if player != seat.player)
    state = replace(state.with_seat(at, replace(seat, status="here", heir=None)), barred=barred, line=line)
    assert state.match
    if at not in state.match.standing:
        return state
    places = state.places()
    kept = Kept(places[at], places.count(places[at]) > 1)
    return state.with_seat(at, replace(state.seat(at), status="left", kept=kept))


def count(table: Table, now: float) -> TableState:
    """Pass the votes that are complete, and once the hand is over, carry them out."""
    state = table.state
    assert table.hand
    if not any(seat.votes_out is not None or seat.is_voted_out for seat in state.seats):
        return state
    for at in state.all_seats:
        seat, (cast, needed) = state.seat(at), tally(state, at)
        if cast >= needed and not seat.is_voted_out and seat in state.still_in():
            # The shorter turn begins now, or one that was already longer would be lost at once.
            since = now if at == table.on_turn else state.since
            state = replace(state.with_seat(at, replace(seat, is_voted_out=True)), since=since)
        if table.hand.table.result and state.seat(at).is_voted_out and seat.player not in state.barred:
            state = _put_out(state, at)
    return state
