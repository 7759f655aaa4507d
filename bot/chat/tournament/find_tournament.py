"""Finding the tournament that a request is about."""

from bot.chat.core.request import Request
from bot.hall.tournament.live import LiveTournament
from bot.hall.tournament.tournaments import Tournaments
from okey.table.refusal import Refused, Why
from okey.tournament.state import Tournament


def tournament_asked_for(request: Request, id: str | None = None, nearby: bool = False) -> LiveTournament:
    """A control's own, or the channel's. With `nearby`, also the server's only one."""
    tournaments = request.service(Tournaments)
    live_tournament = (
        tournaments.get(request.server, int(id)) if id else tournaments.at(request.server, request.channel)
    )
    if live_tournament is None and id is None and nearby and len(others := tournaments.of_server(request.server)) == 1:
        return others[0]
    if live_tournament is None:
        raise Refused(Why.TOURNAMENT_IS_OVER if id else Why.NO_TOURNAMENT)
    return live_tournament


async def find_tournament(request: Request, id: str | None = None) -> Tournament:
    """Which may have ended long ago."""
    stored, place = request.store.tournaments, request.place
    if id is None and (live_tournament := request.service(Tournaments).at(request.server, request.channel)):
        return live_tournament.state
    tournament = await (stored.get(request.server, int(id)) if id else stored.latest(request.server, place.channel))
    if tournament is None:
        raise Refused(Why.NO_TOURNAMENT)
    return tournament
