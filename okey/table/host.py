"""What a table's host can do: lock it, and invite people. Each step is pure."""

from collections.abc import Sequence
from dataclasses import replace

from okey.table import lobby
from okey.table.checks import check_is_host, check_not_closed
from okey.table.refusal import Refused, Why
from okey.table.state import TableState

MOST_INVITED = 40
MOST_ASKING = 10


def lock(state: TableState, player: int, locked: bool) -> TableState:
    """Whoever already sits or waits here stays welcome."""
    check_is_host(state, player)
    if not locked:
        return replace(state, locked=False, asking=())
    return replace(
        state, locked=True, invited=tuple(dict.fromkeys((*state.invited, *state.people, *state.heirs, *state.line)))
    )


def invite(state: TableState, player: int, people: Sequence[int]) -> TableState:
    """Someone who has asked is seated at once, if a seat is free. An invitation does not undo being put out."""
    check_is_host(state, player)
    new = [person for person in dict.fromkeys(people) if person not in (*state.invited, *state.people, *state.barred)]
    if len(state.invited) + len(new) > MOST_INVITED:
        raise Refused(Why.TOO_MANY_INVITED, most=MOST_INVITED)
    for person in new:
        if person in state.asking and state.stage == "lobby" and len(state.seats) < lobby.MOST_SEATS:
            state = lobby.with_player(state, person)
    asking = tuple(other for other in state.asking if other not in new)
    return replace(state, invited=(*state.invited, *new), asking=asking, summoned=(*state.summoned, *new))


def ask(state: TableState, player: int) -> TableState:
    """Ask for an invitation. The oldest request makes way, so that a few cannot keep the list full."""
    check_not_closed(state)
    if player in state.barred:
        raise Refused(Why.PUT_OUT)
    if not state.locked or player in (*state.invited, *state.involved):
        return state
    return replace(state, asking=(*state.asking, player)[-MOST_ASKING:])
