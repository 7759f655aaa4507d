"""The roles in a server's options, checked against the server and against whoever sets them."""

import discord

from bot.chat.core.request import Request
from bot.chat.core.role_checks import DELETED, MODERATES, NO_PERMISSION, why_not_given, why_unfit
from bot.chat.messages.discord_internals import cache_role
from bot.chat.messages.faults import DISCORD_FAULTS
from bot.chat.messages.screen import lines
from bot.text.i18n import N_
from bot.text.options import Option
from bot.text.parsing.roles import read_role
from bot.text.user_error import UserError
from data.settings.settings import ServerSettings

ROLE_OPTIONS = ("champion_role", "moderator_role", "call_role")
NEW = "new"
"""The value of `champion_role` that has the bot make the role."""
_NOT_YOURS = N_("Choosing the winners' role needs the Manage Roles permission, and a role of your own above it.")
_STILL_HELD = N_("Past winners still have that role, because I could not take it back yet.")


def roles_of(request: Request) -> list[discord.Role]:
    """The highest first."""
    guild = request.interaction.guild
    return list(reversed(guild.roles)) if guild else []


async def _own_role(request: Request) -> int:
    """The one that the bot has made before, or else a new one."""
    guild, admin, servers = request.interaction.guild, request.interaction.user, request.store.servers
    assert guild and isinstance(admin, discord.Member)
    if role := guild.get_role(servers.own_role(guild.id) or 0):
        return role.id

    def refused(why: str) -> UserError:
        return UserError(N_("`{option}` was not changed. {why}"), option="champion_role", why=request.t(why))

    if not admin.guild_permissions.manage_roles:
        raise refused(_NOT_YOURS)
    if not (guild.me and guild.me.guild_permissions.manage_roles):
        raise refused(NO_PERMISSION)
    await request.chat.budget.spend(urgent=True)
    try:
        role = await guild.create_role(
            name=request.public_t("Okey champion"),
            permissions=discord.Permissions.none(),
            colour=discord.Colour.gold(),
            reason="Okey: champion_role",
        )
    except DISCORD_FAULTS:
        raise refused(N_("Discord refused the change.")) from None
    cache_role(guild, role)  # The option is checked against the cache, which the gateway may not have updated yet.
    await servers.keep_own_role(guild.id, role.id)
    return role.id


async def chosen_role(request: Request, option: Option, text: str) -> int | None:
    """A role that is called "new" needs its @."""
    if option.name == "champion_role" and text.strip().lower() == NEW:
        return await _own_role(request)
    try:
        return read_role(text, {role.id: role.name for role in roles_of(request)})
    except ValueError:
        raise option.user_error(request.t, text) from None


def why_refused(request: Request, name: str, settings: ServerSettings) -> str | None:
    """Why this admin may not give one of ROLE_OPTIONS the value that it has in `settings`."""
    guild, admin = request.interaction.guild, request.interaction.user
    if (id := getattr(settings, name)) is None:
        return None
    if guild is None or (role := guild.get_role(id)) is None:
        return DELETED
    if name == "call_role":
        return N_("That role would call people who did not ask for it.") if role.is_default() else None
    if name == "moderator_role":
        if role.is_default():
            return N_("That role would make everyone a moderator.")
        return MODERATES if id == settings.champion_role else None
    own_role = request.store.servers.own_role(guild.id)
    if unfit := why_unfit(guild, id, settings, own_role):
        return unfit
    # Not the interaction's permissions: in a channel, the same bit means Manage Permissions.
    outranks = isinstance(admin, discord.Member) and admin.guild_permissions.manage_roles and admin.top_role > role
    if outranks or admin.id == guild.owner_id:
        return None
    return _NOT_YOURS


def check_role(request: Request, name: str, settings: ServerSettings) -> None:
    if why := why_refused(request, name, settings):
        raise UserError(N_("`{option}` was not changed. {why}"), option=name, why=request.t(why))


async def check_is_not_held(request: Request, role: int) -> None:
    """Before it becomes the moderators' role, which those who won it would then have."""
    is_the_winners = role == request.store.servers.settings(request.server).champion_role
    if not is_the_winners and await request.store.grants.is_held(request.server, role):
        raise UserError(N_("`{option}` was not changed. {why}"), option="moderator_role", why=request.t(_STILL_HELD))


def without_refused_roles(
    request: Request, old: ServerSettings, new: ServerSettings, is_held: bool
) -> tuple[ServerSettings, list[str]]:
    """For undoing a reset, where one role must not keep every other option from coming back. Says what it left.

    `is_held` is whether past winners have the new `moderator_role`.
    """
    t, parts = request.t, []
    for name in ROLE_OPTIONS:
        why = why_refused(request, name, new) or (_STILL_HELD if is_held and name == "moderator_role" else None)
        if why and getattr(new, name) != getattr(old, name):
            new = new.with_option(name, getattr(old, name))
            parts.append(t("`{option}` was not changed. {why}", option=name, why=t(why)))
    return new, parts


def _why_unheard(guild: discord.Guild, id: int) -> str | None:
    if (role := guild.get_role(id)) is None:
        return DELETED
    if role.mentionable or (guild.me and guild.me.guild_permissions.mention_everyone):
        return None
    return N_("Allow anyone to mention that role, or its members are not notified.")


def role_warnings(request: Request, settings: ServerSettings) -> str:
    guild, champion, moderator = request.interaction.guild, settings.champion_role, settings.moderator_role
    if guild is None:
        return ""
    own_role = request.store.servers.own_role(guild.id)
    faults = {
        "champion_role": why_not_given(guild, champion, settings, own_role) if champion else None,
        "moderator_role": DELETED if moderator and guild.get_role(moderator) is None else None,
        "call_role": _why_unheard(guild, settings.call_role) if settings.call_role else None,
    }
    t = request.t
    return lines(
        *(
            t("⚠️ `{option}` has no effect for now. {why}", option=name, why=t(why))
            for name, why in faults.items()
            if why
        )
    )
