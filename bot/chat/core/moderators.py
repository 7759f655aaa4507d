"""Who moderates, and whom they may act on."""

import discord

from bot.chat.core.request import Request
from bot.hall.table.admission import check_not_banned
from bot.hall.tournament.tournaments import Tournaments
from bot.text import words
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.admin_log import Note
from okey.table.state import TableState
from okey.tournament.state import Tournament

Person = discord.User | discord.Member


def _permissions(request: Request, person: Person) -> discord.Permissions:
    if person.id == request.interaction.user.id:
        return request.interaction.permissions
    if not isinstance(person, discord.Member):  # They are not in the server.
        return discord.Permissions.none()
    resolved = person.resolved_permissions
    return person.guild_permissions if resolved is None else resolved


def is_admin(request: Request, person: Person) -> bool:
    granted = _permissions(request, person)
    return granted.manage_guild or granted.administrator


def is_moderator(request: Request, person: Person) -> bool:
    role = request.store.servers.settings(request.server).moderator_role
    has_role = role is not None and isinstance(person, discord.Member) and person.get_role(role) is not None
    return has_role or is_admin(request, person) or _permissions(request, person).moderate_members


def check_moderator(request: Request) -> None:
    """Discord cannot show a command to a role of our choosing, so everyone sees these, and each action asks."""
    if not is_moderator(request, request.interaction.user):
        raise UserError(
            N_("That is for moderators: it needs Timeout Members, Manage Server, or this server's `moderator_role`.")
        )


def check_outranks(request: Request, person: Person) -> None:
    if is_moderator(request, person) and not is_admin(request, request.interaction.user):
        raise UserError(N_("Only an admin can do that to a moderator or an admin."))


def check_may_remove(request: Request, person: Person) -> None:
    if person.bot:
        raise UserError(N_("That is a bot. Choose a person."))
    if person.id == request.interaction.user.id:
        raise UserError(N_("You cannot do that to yourself. To leave a table, use `/okey leave`."))
    check_outranks(request, person)


def plays_for_the_league(state: TableState, player: int) -> bool:
    """Someone who has left still does, since they may take their seat back."""
    return state.stage == "playing" and not state.friendly and player in state.people


def check_impartial(request: Request, state: TableState, player: int) -> None:
    """Whoever is put out ranks last, so that must not be up to someone who would move up for it."""
    if plays_for_the_league(state, request.asker) and plays_for_the_league(state, player):
        raise UserError(
            N_(
                "You both play in the league match in {channel}, so you cannot put them out of it. Ask another "
                "moderator, or first close that table with `/okey-mod end`, which gives nobody the win."
            ),
            channel=f"<#{state.channel}>",
        )


def check_not_a_rival(request: Request, tournament: Tournament) -> None:
    """Once a tournament runs, every entrant gains by another's loss, at whichever table. One who left may come back."""
    if tournament.stage == "running" and request.asker in tournament.people and request.asker not in tournament.removed:
        raise UserError(
            N_(
                "You have entered **{tournament}**, so you cannot do that to its players or tables. Ask another "
                "moderator, or call it off with `/tournament cancel`."
            ),
            tournament=words.escape(tournament.name),
        )


def check_no_stake(request: Request, state: TableState) -> None:
    if state.fixture and (live_tournament := request.service(Tournaments).get(state.server, state.fixture.tournament)):
        check_not_a_rival(request, live_tournament.state)


def check_asker_not_banned(request: Request) -> None:
    """It goes before `enrol`, so that being refused does not store someone afresh who was forgotten."""
    check_not_banned(request.store, request.server, request.interaction.user.id, request.clock.now())


def check_admin(request: Request) -> None:
    """Discord's own check can be overridden by a server, and does not cover buttons at all."""
    if not is_admin(request, request.interaction.user):
        raise UserError(N_("That needs the Manage Server permission."))


async def admins_note(request: Request, action: str, detail: str, reason: str = "") -> Note:
    check_admin(request)
    return Note(request.clock.now(), (await request.enrol()).id, action, detail, reason=words.one_line(reason))
