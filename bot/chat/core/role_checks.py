"""What stands in the way of giving a role to a season's winners. All of it is read from the cache."""

import discord

from bot.text.i18n import N_
from data.settings.settings import ServerSettings

DELETED = N_("That role has been deleted.")
MODERATES = N_("The winners' role cannot also be the `moderator_role`.")
_NOT_GIVEN = N_("Discord or another app decides who has that role.")
_POWERFUL = N_("That role has moderating powers, in the server or in a channel, and a game must not hand those out.")
_UNSEEN = N_(
    "Some channels are hidden from me, so I cannot tell what that role may do in them. "
    "Set `champion_role` to `new` with `/okey-admin set`, and I make a role for the winners."
)
NO_PERMISSION = N_("I need the Manage Roles permission to give or take that role.")
_TOO_HIGH = N_("That role is not below my highest one. Move mine above it in the server's list of roles.")

_POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def _is_hidden(channel: discord.abc.GuildChannel) -> bool:
    """Discord sends such a channel under this name, and without its real overwrites."""
    return channel.name == "___hidden___" or not channel.permissions_for(channel.guild.me).view_channel


def why_unfit(guild: discord.Guild, id: int, settings: ServerSettings, own_role: int | None) -> str | None:
    """Why nobody should get this role by winning. The bot's own was made for that, with no powers anywhere."""
    if (role := guild.get_role(id)) is None:
        return DELETED
    if role.managed or role.is_default():
        return _NOT_GIVEN
    if id == settings.moderator_role:
        return MODERATES
    granted = (role.permissions, *(channel.overwrites_for(role).pair()[0] for channel in guild.channels))
    if any(permissions.value & _POWERS.value for permissions in granted):
        return _POWERFUL
    return _UNSEEN if id != own_role and any(map(_is_hidden, guild.channels)) else None


def why_out_of_reach(guild: discord.Guild, id: int) -> str | None:
    """Why the bot can neither give nor take it."""
    if (role := guild.get_role(id)) is None:
        return DELETED
    if not guild.me.guild_permissions.manage_roles:
        return NO_PERMISSION
    return None if guild.me.top_role > role else _TOO_HIGH


def why_not_given(guild: discord.Guild, id: int, settings: ServerSettings, own_role: int | None) -> str | None:
    return why_unfit(guild, id, settings, own_role) or why_out_of_reach(guild, id)
