"""Finding the tournament that a request is about."""

from bot.chat.core.request import Request
from bot.hall.tournament.live import Night
from okey.table.refusal import Refused, Why
from okey.tournament.state import Tournament


def find_night(request: Request, id: str | None = None, nearby: bool = False) -> Night:
    """A control's own, or the channel's. With `nearby`, also the server's only one."""
    tournaments = request.chat.tournaments
    night = tournaments.get(request.server, int(id)) if id else tournaments.at(request.server, request.channel)
    if night is None and id is None and nearby and len(others := tournaments.of_server(request.server)) == 1:
        return others[0]
    if night is None:
        raise Refused(Why.TOURNAMENT_IS_OVER if id else Why.NO_TOURNAMENT)
    return night


async def find_tournament(request: Request, id: str | None = None) -> Tournament:
    """Which may have ended long ago."""
    stored, place = request.store.tournaments, request.place
    if id is None and (night := request.chat.tournaments.at(request.server, request.channel)):
        return night.state
    cup = await (stored.get(request.server, int(id)) if id else stored.latest(request.server, place.channel))
    if cup is None:
        raise Refused(Why.NO_TOURNAMENT)
    return cup
