"""An admin gives or takes league points."""

import discord

from bot.chat.core.moderators import admins_note, check_admin
from bot.chat.core.request import Request
from bot.chat.league.standings import league_game
from bot.chat.messages.names import name_of
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_
from bot.text.user_error import UserError


async def adjust(
    request: Request, user: discord.User | discord.Member, points: int, reason: str, game: str | None
) -> None:
    check_admin(request)
    game = await league_game(request, game)
    note = await admins_note(request, "adjust", f"{words.signed(points)} ({game})", reason)
    if user.bot or not points:
        raise UserError(N_("Give a person, and a number of points other than 0."))
    player = await request.store.players.enrol(request.server, user.id, user.display_name)
    await request.store.corrections.adjust(request.server, game, player.id, points, note._replace(subject=player.id))
    t, name = request.t, name_of(request.t, request.store.players, player.id)
    await request.private(
        t(
            "{name} gets {points} in this season's {game} league.",
            name=name,
            points=words.signed(points),
            game=t(WORDINGS[game].title),
        )
        + f" `/league standings game:{game}`"
    )
