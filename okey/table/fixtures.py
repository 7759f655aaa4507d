"""The steps that only a tournament's table has. Each is pure."""

from dataclasses import replace

from okey.hand import put
from okey.seats import TableSeat
from okey.table import lobby
from okey.table.outcome import PLAYED_OUT, settle
from okey.table.server_rules import ServerRules
from okey.table.state import Fixture, TableState
from okey.table.whole import Table


def is_ready(state: TableState) -> bool:
    return not any(seat.is_absent for seat in state.still_in())


def begin(table: Table, server_rules: ServerRules, now: float) -> Table:
    """Deal. The computer holds the seat of whoever is not there, until they come."""
    state = table.state
    if state.stage != "lobby":
        return table
    seats = (
        replace(seat, status="away" if seat.status == "here" else seat.status, missed_start=True)
        if seat.is_absent
        else seat
        for seat in state.seats
    )
    return settle(lobby.start(table.with_state(replace(state, seats=tuple(seats))), server_rules, now), now)


def arrive(table: Table, at: TableSeat) -> Table:
    """The hand counts for them only if their seat has not moved in it, or one could wait to see how it goes."""
    state, seat, hand = table.state, replace(table.state.seat(at), is_absent=False), table.hand
    own = state.in_hand(at)
    if hand and own is not None and not hand.table.result and all(event.seat != own for event in hand.table.events):
        state = replace(state, counted=put(state.counted, own, seat.player))
        seat = replace(seat, missed_start=state.hand > 1)
    return table.with_state(state.with_seat(at, seat))


def follow(table: Table, fixture: Fixture, is_overtime: bool, now: float) -> Table:
    """Take on what the round has come to: a deal that is revealed, or time that is up."""
    state, old = table.state, table.state.fixture
    assert old
    ending = state.ending
    if state.match and ending not in PLAYED_OUT and fixture.is_hurried:
        ending = "overtime" if is_overtime else ending or "time"
    if state.stage == "closed" or (fixture, ending) == (old, state.ending):
        return table
    waits_anew = (fixture.revealed, fixture.is_hurried) != (old.revealed, old.is_hurried)
    state = replace(state, fixture=fixture, ending=ending, since=now if waits_anew else state.since)
    return settle(table.with_state(state), now) if state.match else table.with_state(state)
