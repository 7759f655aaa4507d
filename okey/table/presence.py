"""The steps by which a person comes back, leaves, or votes to stop. Each is pure."""

from dataclasses import replace

from okey.seats import TableSeat
from okey.table import lobby
from okey.table.checks import check_not_closed, own_seat, playing_seat
from okey.table.outcome import settle
from okey.table.state import Seat
from okey.table.whole import Table


def _with_seat(table: Table, at: TableSeat, seat: Seat, now: float) -> Table:
    return settle(table.with_state(table.state.with_seat(at, seat)), now)


def come_back(table: Table, player: int, now: float) -> Table:
    at = playing_seat(table.state, player)
    seat = table.state.seat(at)
    if seat.status != "away":
        return table
    if at == table.on_turn:
        table = table.with_state(replace(table.state, since=now))
    return _with_seat(table, at, replace(seat, status="here", missed=0), now)


def vote(table: Table, player: int, now: float) -> Table:
    at = playing_seat(table.state, player)
    return _with_seat(table, at, replace(table.state.seat(at), votes_to_end=True, status="here"), now)


def remove(table: Table, player: int, now: float) -> Table:
    """Take a player out, if they are in. Someone who has dropped out keeps the place that they earned."""
    state, at = table.state, table.state.seat_of(player)
    if at is None or state.stage == "closed":
        return table
    if state.match is None:
        return table.with_state(lobby.leave(state, at, now))
    if at not in state.match.standing or state.seat(at).status == "left":
        return table
    return _with_seat(table, at, replace(state.seat(at), status="left"), now)


def leave(table: Table, player: int, now: float) -> Table:
    """As `remove`, at the player's own wish, so they are told if they were not in."""
    check_not_closed(table.state)
    (playing_seat if table.state.match else own_seat)(table.state, player)
    return remove(table, player, now)
