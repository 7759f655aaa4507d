"""An admin joins a named player to the member whom that name stands for."""

import discord
from discord.app_commands import Choice

from bot.chat.core.controls import control
from bot.chat.core.moderators import admins_note, check_admin
from bot.chat.core.request import Interaction, Request
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import MENU_SIZE, RISKY, Screen, button, control_id
from bot.text import words
from bot.text.i18n import N_, Translator
from bot.text.user_error import UserError
from data.linking import link
from data.players import Player
from data.spelling import likeness

_NO_SUCH_NAME = N_("Nobody is known here only by that name. Choose one from the list.")


async def suggest_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    named = interaction.client.chat.store.players.all_named(interaction.guild_id or 0)
    names = sorted(player.name for player in named if likeness(typed) in likeness(player.name))
    return [Choice(name=name, value=name) for name in names[:MENU_SIZE]]


def link_screen(t: Translator, named: Player, member: Player) -> Screen:
    text = t(
        "Give all the results of **{name}** to {member}? It cannot be undone.",
        name=words.escape(named.name),
        member=f"<@{member.user}>",
    )
    return Screen(text, [[button(t("Confirm"), control_id("link", named.id, member.id), RISKY)]])


async def ask_to_link(request: Request, name: str, user: discord.User | discord.Member) -> None:
    check_admin(request)
    t, players = request.t, request.store.players
    if (named := players.named(request.server, name)) is None:
        raise UserError(_NO_SUCH_NAME)
    if user.bot:
        raise UserError(N_("That is a bot. Choose a person."))
    member = await players.enrol(request.server, user.id, user.display_name)
    await request.private(link_screen(t, players[named], member))


@control("link")
async def _link(request: Request, named: str, member: str) -> None:
    players, pair = request.store.players, (int(named), int(member))
    note = await admins_note(request, "link", "")
    is_here = all(not players.is_forgotten(player) and players[player].server == request.server for player in pair)
    if not is_here or not players[pair[0]].is_named or not players[pair[1]].user:
        raise UserError(_NO_SUCH_NAME)
    if not await link(request.store, request.server, *pair, note._replace(subject=pair[1])):
        raise UserError(N_("Those two have played in the same match, so they are not one person."))
    await request.replace(request.t("**{name}** has those results now.", name=name_of(request.t, players, pair[1])))
