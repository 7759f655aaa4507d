"""The roles in a server's options, checked against the server and against whoever sets them."""

import discord

from bot.chat.request import Request
from bot.chat.roles import DELETED, MODERATES, why_not_given, why_unfit
from bot.chat.screens.screen import lines
from bot.text.complaint import Complaint
from bot.text.i18n import N_
from bot.text.options import Option
from bot.text.typed_roles import read_role
from data.settings import ServerSettings

ROLE_OPTIONS = ("champion_role", "moderator_role")
_STILL_HELD = N_("Past winners still have that role, because I could not take it back yet.")


def roles_of(request: Request) -> list[discord.Role]:
    """The highest first."""
    guild = request.interaction.guild
    return list(reversed(guild.roles)) if guild else []


def chosen_role(request: Request, option: Option, text: str) -> int | None:
    try:
        return read_role(text, {role.id: role.name for role in roles_of(request)})
    except ValueError:
        raise option.complaint(request.t, text) from None


def why_refused(request: Request, name: str, settings: ServerSettings) -> str | None:
    """Why this admin may not give one of ROLE_OPTIONS the value that it has in `settings`."""
    guild, admin = request.interaction.guild, request.interaction.user
    if (id := getattr(settings, name)) is None:
        return None
    if guild is None or (role := guild.get_role(id)) is None:
        return DELETED
    if name == "moderator_role":
        if role.is_default():
            return N_("That role would make everyone a moderator.")
        return MODERATES if id == settings.champion_role else None
    if unfit := why_unfit(guild, id, settings):
        return unfit
    # Not the interaction's permissions: in a channel, the same bit means Manage Permissions.
    outranks = isinstance(admin, discord.Member) and admin.guild_permissions.manage_roles and admin.top_role > role
    if outranks or admin.id == guild.owner_id:
        return None
    return N_("Choosing the winners' role needs the Manage Roles permission, and a role of your own above it.")


def check_role(request: Request, name: str, settings: ServerSettings) -> None:
    if why := why_refused(request, name, settings):
        raise Complaint(N_("`{option}` was not changed. {why}"), option=name, why=request.t(why))


async def check_is_not_held(request: Request, role: int) -> None:
    """Before it becomes the moderators' role, which those who won it would then have."""
    is_the_winners = role == request.store.servers.settings(request.server).champion_role
    if not is_the_winners and await request.store.grants.is_held(request.server, role):
        raise Complaint(N_("`{option}` was not changed. {why}"), option="moderator_role", why=request.t(_STILL_HELD))


def without_refused_roles(
    request: Request, old: ServerSettings, new: ServerSettings, is_held: bool
) -> tuple[ServerSettings, list[str]]:
    """For undoing a reset, where one role must not keep every other option from coming back. Says what it left.

    `is_held` is whether past winners have the new `moderator_role`.
    """
    t, told = request.t, []
    for name in ROLE_OPTIONS:
        why = why_refused(request, name, new) or (_STILL_HELD if is_held and name == "moderator_role" else None)
        if why and getattr(new, name) != getattr(old, name):
            new = new.with_option(name, getattr(old, name))
            told.append(t("`{option}` was not changed. {why}", option=name, why=t(why)))
    return new, told


def role_warnings(request: Request, settings: ServerSettings) -> str:
    guild, champion, moderator = request.interaction.guild, settings.champion_role, settings.moderator_role
    if guild is None:
        return ""
    faults = {
        "champion_role": why_not_given(guild, champion, settings) if champion else None,
        "moderator_role": DELETED if moderator and guild.get_role(moderator) is None else None,
    }
    t = request.t
    return lines(
        *(
            t("⚠️ `{option}` has no effect for now. {why}", option=name, why=t(why))
            for name, why in faults.items()
            if why
        )
    )
