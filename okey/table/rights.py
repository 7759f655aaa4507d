"""What a person may do at a table now. It asks the checks that judge the steps, and both front ends draw from it."""

from collections.abc import Callable
from typing import NamedTuple, ParamSpec

from okey.seats import TableSeat
from okey.table import checks, guests, voting_out
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import ServerRules
from okey.table.state import TableState

P = ParamSpec("P")


class Rights(NamedTuple):
    is_host: bool
    """A host locks the table, invites people and puts guests out."""
    may_arrange: bool
    """To change the lobby's rules, and start its match."""
    may_invite_guest: bool
    may_sit_elsewhere: bool
    """At another table beside this one."""
    no_seat: Refusal | None
    """Why they have no seat, if they have none."""
    askers: tuple[int, ...]
    """Those whose request for an invitation they may grant."""
    guests: tuple[int, ...]
    """Those whom they may put out."""
    candidates: tuple[TableSeat, ...]
    """Those whom they may vote out."""
    voted: TableSeat | None


def _refusal(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Refusal | None:
    try:
        check(*args, **kwargs)
    except Refused as refused:
        return refused.refusal
    return None


def rights_of(state: TableState, player: int, server_rules: ServerRules) -> Rights:
    at, is_in = state.seat_of(player), any(seat.player == player for seat in state.still_in())
    is_host = _refusal(checks.check_is_host, state, player) is None
    no_seat = _refusal(checks.check_welcome, state, player) or Refusal(Why.STARTED if state.match else Why.FULL, {})
    return Rights(
        is_host=is_host,
        may_arrange=_refusal(checks.check_may_arrange, state, player) is None,
        may_invite_guest=_refusal(guests.check_may_invite, state, player, server_rules) is None,
        may_sit_elsewhere=not (is_in or state.fixture or player in state.guests or state.stage == "closed"),
        no_seat=None if is_in else no_seat,
        askers=state.asking if is_host else (),
        guests=tuple(guests.seated(state)) if is_host else (),
        candidates=tuple(voting_out.candidates(state, player)),
        voted=None if at is None else state.seat(at).votes_out,
    )
