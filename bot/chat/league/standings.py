"""Reading the league."""

import discord

from bot.chat.core.controls import control
from bot.chat.core.find_table import check_can_attach
from bot.chat.core.request import Request
from bot.chat.league.standings_screen import feats_screen, profile_screen, standings_screen
from bot.chat.messages.screen import Attachment, Screen
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_
from bot.text.league.export import as_csv
from bot.text.parsing.seasons import read_season
from bot.text.user_error import UserError


async def _season(request: Request, typed: str | None) -> int:
    latest = (await request.store.seasons.current(request.server)).number
    if (season := read_season(typed or "current", latest)) is not None:
        return season
    raise UserError(N_("There is no such season. Give a number up to {latest}, or `all`."), latest=latest)


async def league_game(request: Request, game: str | None) -> str:
    """Unless one is asked for, the league in which the server played last."""
    store = request.store
    if game := game or await store.league.last_played(request.server):
        return game
    latest = await store.history.matches(request.server, 0, 1)
    return latest[0].game_name if latest else store.servers.settings(request.server).game


async def _standings(request: Request, game: str, season: int, page: int, public: bool) -> Screen:
    store, me = request.store, request.player
    rows = await store.league.standings(request.server, game, season)
    latest = (await store.seasons.current(request.server)).number
    t = request.public_t if public else request.t
    return standings_screen(t, store.players, rows, game, season, latest, page, me.id if me else None, not public)


async def standings(request: Request, season: str | None, game: str | None, page: int) -> None:
    await request.public(
        await _standings(request, await league_game(request, game), await _season(request, season), page - 1, True)
    )


@control("standings")
async def _turn_page(request: Request, game: str, season: str, page: str) -> None:
    await request.replace(await _standings(request, game, int(season), int(page), False))


async def profile(request: Request, user: discord.User | discord.Member | None, game: str | None) -> None:
    store, user = request.store, user or request.interaction.user
    if (player := store.players.find(request.server, user.id)) is None:
        raise UserError(N_("{name} has not played here yet."), name=words.escape(user.display_name))
    if isinstance(user, discord.Member):
        await request.notice_profile(user)
    game = await league_game(request, game)
    found = await store.league.profile(request.server, game, player.id)
    scores = await store.league.scores(request.server, game, player.id) if WORDINGS[game].shows_scores else None
    tournaments = await store.tournaments.wins(player.id)
    more = [await part(request, player.id, game) for part in request.chat.profile_parts]
    await request.private(
        lambda: profile_screen(
            request.t, store.players, player.id, game, found, request.pictures, tournaments, scores, more
        )
    )


@control("feats")
async def _feats(request: Request, id: str) -> None:
    store, player = request.store, int(id)
    if store.players.is_forgotten(player) or store.players[player].server != request.server:
        raise UserError(N_("Nothing is kept about that player any more."))
    await request.private(feats_screen(request.t, store.players, player, await store.league.feats(player)))


async def export(request: Request, season: str | None, separator: str) -> None:
    check_can_attach(request)
    store, number = request.store, await _season(request, season or "all")
    rows = {game: await store.league.standings(request.server, game, number) for game in WORDINGS}
    file = Attachment(f"okey-league-{number or 'all-time'}.csv", as_csv(rows, store.players, separator))
    text = request.t("The league as a CSV file. If Excel shows it in one column, choose the semicolon as `separator`.")
    await request.private(Screen(text, file=file))
