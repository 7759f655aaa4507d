"""Whether a player may do something at a table. Each check raises Refused."""

from okey.errors import Rule
from okey.seats import TableSeat
from okey.table.refusal import Refused, Why
from okey.table.server_rules import ServerRules
from okey.table.state import TableState
from okey.table.views import RackView
from okey.table.whole import Table


def check_not_closed(state: TableState) -> None:
    if state.stage == "closed":
        raise Refused(Why.CLOSED)


def check_in_lobby(state: TableState) -> None:
    if state.stage == "playing":
        raise Refused(Why.STARTED)
    check_not_closed(state)


def own_seat(state: TableState, player: int) -> TableSeat:
    at = state.seat_of(player)
    if player in state.heirs:
        raise Refused(Why.FROM_NEXT_HAND)
    if at is None:
        raise Refused(Why.NOT_SEATED if state.stage == "lobby" else Why.WATCHING)
    if state.seat(at).status == "left":
        raise Refused(Why.PUT_OUT if player in state.barred else Why.HAS_LEFT)
    return at


def check_no_fixture(state: TableState) -> None:
    if state.fixture:
        raise Refused(Why.TOURNAMENT_TABLE)


def check_may_stop(state: TableState) -> None:
    """Leaving would hand a challenge's deal to other computers than everyone else meets."""
    if state.is_challenge:
        raise Refused(Why.ONE_ATTEMPT)


def check_welcome(state: TableState, player: int) -> None:
    """Whether someone may sit here, now or later."""
    if player in state.barred:
        raise Refused(Why.PUT_OUT)
    if player not in state.people:
        check_no_fixture(state)
    if state.locked and player not in state.invited and player not in state.people:
        raise Refused(Why.LOCKED)


def check_is_host(state: TableState, player: int) -> None:
    check_not_closed(state)
    check_no_fixture(state)
    own_seat(state, player)
    if player != state.host:
        raise Refused(Why.HOST_ONLY)


def check_may_arrange(state: TableState, player: int) -> None:
    """Whether someone may change a lobby's rules, or start its match."""
    lobby_seat(state, player)
    check_no_fixture(state)
    if player in state.guests:
        raise Refused(Why.NOT_FOR_GUESTS)
    if state.locked:
        check_is_host(state, player)


def lobby_seat(state: TableState, player: int) -> TableSeat:
    check_in_lobby(state)
    return own_seat(state, player)


def playing_seat(state: TableState, player: int) -> TableSeat:
    """The seat of someone who is still in a running match."""
    check_not_closed(state)
    at = own_seat(state, player)
    if state.match is None:
        raise Refused(Why.NOT_STARTED)
    if at not in state.match.standing:
        raise Refused(Why.DROPPED_OUT)
    return at


def own_rack(table: Table, player: int) -> RackView:
    playing_seat(table.state, player)
    if (view := table.rack_view(player)) is None:
        raise Refused(Why.NOT_HERE_YET)
    return view


def own_turn(table: Table, player: int, at_move: int) -> RackView:
    """The rack of a player who is on turn, at the move number that they last saw."""
    view = own_rack(table, player)
    if at_move != table.state.move:
        raise Refused(Why.STALE)
    if view.hand.table.result:
        raise Refused(Rule.HAND_OVER)
    if not view.hand.on_turn:
        raise Refused(Why.NOT_YOUR_TURN, seat=table.on_turn)
    return view


def gives_hints(state: TableState, server_rules: ServerRules) -> bool:
    """Someone who practises alone does not lose their hints to a latecomer. That match is a friendly anyway."""
    if state.solo:
        return not state.is_challenge
    beginners = [seat for seat in state.seats if seat.player is not None and not seat.is_late]
    return server_rules.hints == "always" or (
        server_rules.hints == "practice" and len(beginners) == 1 and not state.fixture
    )
