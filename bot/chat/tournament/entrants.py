"""Entering and leaving a tournament, and reading its standings."""

from bot.chat.core.controls import control
from bot.chat.core.find_table import check_can_attach
from bot.chat.core.moderators import Person, check_asker_not_banned
from bot.chat.core.request import Request, unless_refused
from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import RISKY, Attachment, Screen, button, control_id, lines
from bot.chat.tournament.find_tournament import find_tournament, tournament_asked_for
from bot.chat.tournament.standings_screen import standings_screen
from bot.hall.tournament.regular_nights import RegularNights
from bot.text.tournament.export import as_csv
from bot.text.tournament.words import LEAVING_A_ROUND
from okey.table.refusal import Refused, Why
from okey.tournament.state import Tournament


async def _partner(request: Request, tournament: Tournament, person: Person) -> int:
    """Nobody is stored who cannot be entered anyway."""
    if not tournament.rules.teams:
        raise Refused(Why.NO_PARTNERS)
    if person.bot or request.store.bans.of(request.server, person.id, request.clock.now()):
        raise Refused(Why.PARTNER_IS_NOT_FREE)
    return (await request.store.players.enrol(request.server, person.id, person.display_name)).id


def _whereabouts(request: Request, tournament: Tournament, player: int) -> str:
    t, pairing = request.t, tournament.pairing_of(player)
    table = request.hall.at(pairing.channel) if pairing and pairing.channel else None
    if pairing and table and player in (*table.state.heirs, *(seat.player for seat in table.state.still_in())):
        return t("You are in. Your table is {channel}.", channel=f"<#{pairing.channel}>")
    if tournament.real_tiles and pairing and pairing.results is None:
        number = tournament.played[-1].pairings.index(pairing) + 1
        return t("You are in. Your table is {channel}.", channel=f"**{number}**")
    if tournament.stage == "sign-up" and not tournament.real_tiles:
        return t("You are in. When it starts, I mention you in your table's thread.")
    if len(tournament.played) >= tournament.rounds and pairing is None:
        return t("You are in, but all the rounds have been drawn. If you reach a final, I mention you there.")
    return t("You are in. I mention you when your next table is ready.")


@control("cup-join")
async def join(request: Request, id: str | None = None, partner: Person | None = None) -> None:
    live_tournament, t = tournament_asked_for(request, id, nearby=True), request.t
    check_asker_not_banned(request)
    player = (await request.enrol()).id
    tournament = unless_refused(
        await live_tournament.join(player, await _partner(request, live_tournament.state, partner) if partner else None)
    )
    number = tournament.entrant_of(player)
    assert number is not None
    mates = [
        name_of(t, request.store.players, other) for other in tournament.entrants[number].players if other != player
    ]
    paired = t("Your partner is {name}.", name=mates[0]) if mates else None
    web = [button(t("Graphical table"), control_id("web"), emoji="🖐️")] * (
        GraphicalEntry.LINK in request.entry_ways
        and request.channel == tournament.channel
        and not tournament.real_tiles
    )
    await request.private(Screen(lines(_whereabouts(request, tournament, player), paired), [web]))


@control("cup-leave")
async def _ask_to_leave(request: Request, id: str) -> None:
    """One slip of a finger must not cost a round."""
    live_tournament, t = tournament_asked_for(request, id), request.t
    table = live_tournament.table_of(live_tournament.state.pairing_of(request.asker))
    seats = table.state.still_in() if table and not table.state.has_played_all else []
    if any(seat.player == request.asker for seat in seats):
        await request.private(
            Screen(t(LEAVING_A_ROUND), [[button(t("Leave tournament"), control_id("cup-quit", id), RISKY)]])
        )
    else:
        await leave(request, id)


@control("cup-quit")
async def leave(request: Request, id: str | None = None) -> None:
    tournament, t = unless_refused(await tournament_asked_for(request, id, nearby=True).leave(request.asker)), request.t
    resting = t(
        "You sit out from now on, and keep the points of the rounds that you finished. **Join** brings you back."
    )
    await request.replace(t("You have left the tournament.") if tournament.stage == "sign-up" else resting)


async def _latest_played(request: Request) -> Tournament:
    """A regular night's next sign-up opens at once, and must not hide the results of the last."""
    latest = await find_tournament(request)
    if latest.played or not latest.repeat:
        return latest
    nights = await request.service(RegularNights).stored.nights_with(request.server, latest.id)
    return next((night for night in reversed(nights) if night.played), latest)


async def standings(request: Request) -> None:
    await request.public(standings_screen(request.public_t, await _latest_played(request), request.store.players, 0))


@control("cup-standings")
async def _standings(request: Request, id: str, page: str) -> None:
    tournament = await find_tournament(request, id)
    await request.replace(standings_screen(request.t, tournament, request.store.players, int(page)))


@control("cup-export")
async def export(request: Request, id: str | None = None, separator: str = ",") -> None:
    check_can_attach(request)
    tournament = await (find_tournament(request, id) if id else _latest_played(request))
    file = Attachment(f"okey-tournament-{tournament.id}.csv", as_csv(tournament, request.store.players, separator))
    text = request.t(
        "The standings as a CSV file. If Excel shows it in one column, choose the semicolon as `separator`."
    )
    await request.private(Screen(text, file=file))
