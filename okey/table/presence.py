"""The steps by which a person comes back, leaves, or votes to stop. Each is pure."""

from dataclasses import replace

from okey.seats import TableSeat
from okey.table import fixtures, lobby, voting_out
from okey.table.checks import check_may_stop, check_no_fixture, check_not_closed, own_seat, playing_seat
from okey.table.outcome import settle
from okey.table.refusal import Refused, Why
from okey.table.state import Seat, TableState
from okey.table.whole import Table


def _with_seat(table: Table, at: TableSeat, seat: Seat, now: float) -> Table:
    return settle(table.with_state(table.state.with_seat(at, seat)), now)


def come_back(table: Table, player: int, now: float) -> Table:
    at = playing_seat(table.state, player)
    seat = table.state.seat(at)
    if seat.status != "away":
        return table
    if seat.is_absent:
        table = fixtures.arrive(table, at)
        seat = table.state.seat(at)
    if at == table.on_turn:
        table = table.with_state(replace(table.state, since=now))
    return _with_seat(table, at, replace(seat, status="here", missed=0), now)


def vote(table: Table, player: int, now: float) -> Table:
    at = playing_seat(table.state, player)
    check_no_fixture(table.state)
    seat = replace(table.state.seat(at), votes_to_end=True, status="here")
    if seat not in table.state.with_seat(at, seat).voters():
        raise Refused(Why.NO_VOTE)
    return _with_seat(table, at, seat, now)


def vote_out(table: Table, player: int, against: TableSeat | None, now: float) -> Table:
    """Vote to put someone out, for as long as this hand lasts. With None, take that vote back."""
    at = playing_seat(table.state, player)
    check_no_fixture(table.state)
    seat = replace(table.state.seat(at), votes_out=against, status="here")
    state = table.state.with_seat(at, seat)
    if against is not None and against not in voting_out.candidates(state, player):
        if seat not in state.voters() or seat.is_voted_out:
            raise Refused(Why.NO_VOTE)
        is_in = against in state.all_seats and against != at and state.seat(against) in state.still_in()
        if is_in and state.seat(against).is_voted_out:
            return table
        raise Refused(Why.TOO_FEW_TO_VOTE if is_in else Why.NOT_IN_THE_MATCH)
    return _with_seat(table, at, seat, now)


def remove(table: Table, player: int, now: float) -> Table:
    """Take a player out, if they are in. Someone who has dropped out keeps the place that they earned."""
    if table.state.stage == "closed":
        return table
    if table.state.is_waiting(player):
        table = table.with_state(lobby.without_waiting(table.state, player))
    state, at = table.state, table.state.seat_of(player)
    if at is None:
        return table
    if state.match is None and state.fixture:
        return table.with_state(state.with_seat(at, replace(state.seat(at), status="left")))
    if state.match is None:
        return table.with_state(lobby.leave(state, at, now))
    if state.has_played_all or at not in state.match.standing or state.seat(at).status == "left":
        return table
    return _with_seat(table, at, replace(state.seat(at), status="left"), now)


def put_out(table: Table, player: int, now: float) -> Table:
    """As `remove`, and they cannot sit down here again."""
    state = table.state
    if state.stage == "closed" or player not in state.involved:
        return table
    if player not in state.barred:
        table = table.with_state(replace(state, barred=(*state.barred, player)))
    return remove(table, player, now)


def check_has_play_left(state: TableState) -> None:
    if state.has_played_all:
        raise Refused(Why.HAS_PLAYED_ALL)


def leave(table: Table, player: int, now: float) -> Table:
    """As `remove`, at the player's own wish, so they are told if they were not in."""
    check_not_closed(table.state)
    check_may_stop(table.state)
    if not table.state.is_waiting(player):
        (playing_seat if table.state.match else own_seat)(table.state, player)
        check_has_play_left(table.state)
    return remove(table, player, now)
