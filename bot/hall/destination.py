"""Where the graphical table takes someone who opens it from a channel."""

from typing import NamedTuple

from bot.hall.hall import Hall
from bot.hall.tournament.tournaments import Tournaments
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place


class Destination(NamedTuple):
    place: Place
    is_seated: bool
    """Whether they have a seat there, or wait for one."""


def destination(hall: Hall, tournaments: Tournaments, place: Place, player: int) -> Destination:
    """Raises Refused. Someone who is not stored is player 0."""
    table = hall.at(place.channel)
    if table and player in table.state.involved and player not in table.state.barred:
        return Destination(place, True)
    if table and table.state.is_duplicate:
        raise Refused(Why.NO_WATCHING)
    live_tournament = tournaments.at(place.server, place.channel)
    # An entrant's page waits here for their next table. In the thread of a table, they mean to watch that.
    is_between = table is None or table.state.fixture is None
    if (
        live_tournament
        and is_between
        and player in live_tournament.state.people
        and player not in live_tournament.state.removed
    ):
        own = live_tournament.table_of(live_tournament.state.pairing_of(player))
        return Destination(own.state.place if own else place, True)
    return Destination(place, False)
