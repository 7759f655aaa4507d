"""The ways in for someone who finds a table full or running. Each step is pure."""

from dataclasses import replace
from typing import Literal

from okey.seats import TableSeat
from okey.table import lobby, presence
from okey.table.checks import check_no_fixture, check_not_closed, check_welcome
from okey.table.outcome import settle
from okey.table.refusal import Refused, Why
from okey.table.server_rules import ServerRules
from okey.table.state import Ending, TableState
from okey.table.whole import Table

Way = Literal["sit", "back", "computer", "line", "ask"]
LONGEST_LINE = 20
_NO_NEXT_MATCH: tuple[Ending, ...] = ("admin", "unreachable")


def _has_next_hand(state: TableState) -> bool:
    """False if the hand in play is known to be the last."""
    assert state.match
    in_play = state.match.hands < state.hand
    return not state.ending and not (in_play and state.rules.ends_match(state.match.points, state.match.decided + 1))


def computer_seats(state: TableState) -> list[TableSeat]:
    """Those that a newcomer could play from the next hand."""
    if state.stage != "playing" or state.match is None or not _has_next_hand(state):
        return []
    return [at for at in state.match.standing if state.seat(at).player is None and state.seat(at).heir is None]


def _is_dealt_in(state: TableState, player: int) -> bool:
    assert state.match
    return player in state.counted and state.match.hands < state.hand


def may_come_back(state: TableState, player: int) -> bool:
    at = state.seat_of(player)
    if at is None or state.stage != "playing" or state.match is None or player in state.barred:
        return False
    is_in_time = (_is_dealt_in(state, player) and state.ending in (None, "vote")) or _has_next_hand(state)
    return state.seat(at).status == "left" and at in state.match.standing and is_in_time


def ways_in(state: TableState, player: int) -> list[Way]:
    """What someone can do at this table to get a seat, the quickest first."""
    is_in = player in (*state.heirs, *(seat.player for seat in state.still_in()))
    if state.stage == "closed" or player in state.barred or is_in:
        return []
    if state.fixture or player in state.guests:
        return ["back"] if may_come_back(state, player) or (player in state.people and not state.match) else []
    if state.locked and player not in (*state.invited, *state.people):
        return [] if player in state.asking else ["ask"]
    if state.stage == "lobby" and len(state.seats) < lobby.MOST_SEATS:
        return ["sit"]
    open_ways: dict[Way, bool] = {
        "back": may_come_back(state, player),
        "computer": player not in state.people and bool(computer_seats(state)),
        "line": player not in state.line and len(state.line) < LONGEST_LINE,
    }
    return [way for way, is_open in open_ways.items() if is_open]


def join(table: Table, player: int, server_rules: ServerRules, now: float) -> Table:
    """Sit down in a lobby, or take one's own seat back: at once only in a hand that counts for that player."""
    state, at = table.state, table.state.seat_of(player)
    if at is not None and state.fixture and player not in state.barred:
        if state.stage == "lobby":
            return table.with_state(state.with_seat(at, replace(state.seat(at), status="here", is_absent=False)))
        if state.seat(at).status == "away":
            return presence.come_back(table, player, now)
    if at is None or not may_come_back(state, player):
        if player in state.heirs:
            raise Refused(Why.FROM_NEXT_HAND)
        return lobby.join(table, player, server_rules, now)
    state = lobby.without_waiting(state, player)
    if not _is_dealt_in(state, player):
        return table.with_state(state.with_seat(at, replace(state.seat(at), heir=player)))
    seat = replace(state.seat(at), status="here", missed=0, votes_to_end=False, arrival=state.next_arrival)
    return settle(table.with_state(state.with_seat(at, seat)), now)


def _check_is_outside(state: TableState, player: int) -> None:
    check_not_closed(state)
    check_no_fixture(state)
    if player in state.guests:
        raise Refused(Why.NOT_FOR_GUESTS)
    check_welcome(state, player)
    if player in state.heirs:
        raise Refused(Why.FROM_NEXT_HAND)
    if state.stage == "playing" and player in [seat.player for seat in state.still_in()]:
        raise Refused(Why.ALREADY_PLAYING)


def take_over(state: TableState, player: int) -> TableState:
    """Ask for a computer's seat. Nobody has two seats in a match, which would be a way out of a bad score."""
    _check_is_outside(state, player)
    free = computer_seats(state)
    if player in state.people or not free:
        raise Refused(Why.NO_COMPUTER_SEAT)
    state = lobby.without_waiting(state, player)
    return state.with_seat(free[0], replace(state.seat(free[0]), heir=player))


def line_up(state: TableState, player: int) -> TableState:
    _check_is_outside(state, player)
    if player in state.line or (state.stage == "lobby" and player in state.people):
        return state
    if state.stage == "lobby" and len(state.seats) < lobby.MOST_SEATS:
        return lobby.with_player(state, player)
    if len(state.line) >= LONGEST_LINE:
        raise Refused(Why.LINE_IS_FULL)
    return replace(state, line=(*state.line, player))


def stop_waiting(state: TableState, player: int) -> TableState:
    """Unlike leaving, it never costs the seat of someone who has just been given one."""
    check_not_closed(state)
    if player in [seat.player for seat in state.still_in()]:
        raise Refused(Why.HAS_A_SEAT)
    return lobby.without_waiting(state, player)


def left_waiting(state: TableState) -> list[int]:
    """Those whom a closed table owes the next match. Whoever was promised a hand that never came goes first."""
    if state.stage != "closed" or state.ending in _NO_NEXT_MATCH:
        return []
    return [player for player in (*state.heirs, *state.line) if player not in state.guests]


def next_lobby(new: TableState, old: TableState, waiting: list[int], server_rules: ServerRules) -> TableState:
    """The line sits down first. Nothing starts by itself, and nothing is locked, since they may have wandered off."""
    state = replace(
        lobby.as_rematch(new, old, server_rules), locked=False, invited=(), awaited=(), sides={}, line=tuple(waiting)
    )
    return lobby.seat_the_line(state)
