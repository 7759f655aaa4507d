"""What follows from who is still at a table: a pause, an end, or neither."""

from dataclasses import replace

from okey.table import voting_out
from okey.table.state import Ending, Pause, TableState
from okey.table.whole import Table

PLAYED_OUT: tuple[Ending, ...] = ("deserted", "unreachable", "overtime")
"""The endings for which computers finish the hand at once."""


def _ending(state: TableState) -> Ending | None:
    assert state.match
    if state.ending in PLAYED_OUT:
        return state.ending
    # Every duplicate table plays the same deals, so a void hand is not made up for.
    if state.match.over or (state.is_compared and state.match.hands >= state.rules.model_dump()["hands"]):
        return "finished"
    if not state.still_in():
        return "deserted"
    cast, needed = state.votes()
    return "vote" if cast >= needed else state.ending


def _pause(state: TableState, ending: Ending | None) -> Pause | None:
    if ending in PLAYED_OUT:
        return None
    if state.paused == "access":
        return "access"
    all_away = all(seat.status == "away" for seat in state.still_in())
    return "away" if all_away and not state.fixture else None


def settle(table: Table, now: float) -> Table:
    assert table.hand
    state = voting_out.count(table, now)
    ending = _ending(state)
    if ending and table.hand.table.result and not state.is_sealed:
        return table.with_state(replace(state, stage="closed", ending=ending, paused=None))
    paused = _pause(state, ending)
    if paused != state.paused:
        state = replace(state, paused=paused, since=now)
    if ending != state.ending:
        state = replace(state, ending=ending)
    return table if state is table.state else table.with_state(state)


def wind_up(table: Table, ending: Ending, now: float) -> Table:
    """End the table. A hand in play still counts, unless an admin ends it, so walking off avoids no loss."""
    state = table.state
    if state.stage == "closed":
        return table
    if state.stage == "lobby" or ending == "admin":
        return table.with_state(replace(state, stage="closed", ending=ending, paused=None))
    return settle(table.with_state(replace(state, ending=ending, paused=None)), now)


def set_reachable(table: Table, reachable: bool, now: float) -> Table:
    """Pause a match while its people can reach it by no route."""
    state = table.state
    was_reachable = state.paused != "access"
    if state.stage != "playing" or state.ending in PLAYED_OUT or reachable == was_reachable:
        return table
    return settle(table.with_state(replace(state, paused=None if reachable else "access", since=now)), now)
