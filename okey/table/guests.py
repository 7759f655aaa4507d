"""A seat for someone without Discord. Each step is pure."""

from dataclasses import replace

from okey.table import lobby
from okey.table.checks import check_in_lobby, check_is_host
from okey.table.refusal import Refused, Why
from okey.table.server_rules import ServerRules
from okey.table.state import TableState


def check_has_room(state: TableState, server_rules: ServerRules) -> None:
    """Only in the lobby, which says that the match is a friendly before anyone is bound to it."""
    if not server_rules.guests:
        raise Refused(Why.NO_GUESTS)
    check_in_lobby(state)
    if len(state.seats) == lobby.MOST_SEATS:
        raise Refused(Why.FULL)


def check_may_invite(state: TableState, player: int, server_rules: ServerRules) -> None:
    check_is_host(state, player)
    check_has_room(state, server_rules)


def seat(state: TableState, guest: int, server_rules: ServerRules, now: float) -> TableState:
    check_has_room(state, server_rules)
    return replace(lobby.with_player(state, guest, is_guest=True), since=now)


def seated(state: TableState) -> list[int]:
    """The guests who have not been put out."""
    return [guest for guest in state.guests if guest not in state.barred]
