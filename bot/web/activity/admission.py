"""Giving a session to someone for whom Discord has vouched, by the rules that a command would meet."""

import discord

from bot.hall.access.checks import Visit
from bot.hall.destination import destination
from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.table.admission import check_not_banned
from bot.hall.tournament.tournaments import Tournaments
from bot.text.i18n import N_, language_of
from bot.text.user_error import UserError
from bot.web.activity.oauth_client import Location, NoAnswer, OAuthClient, User
from data.access.web_tokens import WebToken
from data.store import Store
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place

_NO_SERVER = N_("Okey is played in a server. Use `/okey join` in one of its channels.")
_NOT_HERE = N_("The Okey bot is not in this server. Ask an admin to add it.")
_CANNOT_POST = N_("The Okey bot may not write in this channel, so no table can open here. Try another channel.")
_WRONG_CHANNEL = N_("This server keeps its tables in other channels. `/okey join` names them.")


class Admission:
    def __init__(
        self,
        client: discord.Client,
        oauth: OAuthClient,
        hall: Hall,
        tournaments: Tournaments,
        store: Store,
        clock: Clock,
    ) -> None:
        self._client, self._oauth, self._hall, self._tournaments = client, oauth, hall, tournaments
        self._store, self._clock = store, clock

    def has_channel(self, server: int, channel: int) -> bool:
        """A channel with the server's own id, as old servers have, is no sign that anyone has been inside."""
        guild = self._client.get_guild(server)
        return bool(guild and channel != server and guild.get_channel_or_thread(channel))

    def language(self, user: User, location: Location, otherwise: str) -> str:
        player = self._store.players.find(location.guild_id or 0, user.id)
        return language_of(player.preferences.language if player else "auto", user.locale, otherwise)

    async def admit(self, user: User, location: Location, language: str) -> str:
        """The session's token. Raises UserError, Refused or NoAnswer, and has then stored nothing."""
        guild = self._guild(location)
        check_not_banned(self._store, guild.id, user.id, self._clock.now())
        name, parent = await self._name(guild, user), await self._parent(guild, location.channel_id)
        # Only a Community server can choose a language in Discord.
        locale = language_of(guild.preferred_locale.value) if "COMMUNITY" in guild.features else language
        asked_in = Place(guild.id, location.channel_id, parent, locale)

        check_not_banned(self._store, guild.id, user.id, self._clock.now())  # Discord may have taken seconds.
        known = self._store.players.find(guild.id, user.id)
        place, is_seated = destination(self._hall, self._tournaments, asked_in, known.id if known else 0)
        if not is_seated and self._hall.at(place.channel) is None:
            self._check_may_hold_table(place)
        player = await self._store.players.enrol(guild.id, user.id, name)
        await self._store.players.set_avatar(player.id, user.avatar)
        self._hall.access.vouch(Visit(player.id, asked_in))
        # Unlike a watcher's link, it cannot be handed on, so it may gain a seat. The hall judges that, locks and all.
        return await self._store.web_tokens.issue(WebToken("session", place, player.id, True, self._clock.now()))

    def _guild(self, location: Location) -> discord.Guild:
        if location.guild_id is None:
            raise UserError(_NO_SERVER)
        guild = self._client.get_guild(location.guild_id)
        if guild is None and self._client.is_ready():
            raise UserError(_NOT_HERE)
        if guild is None or guild.unavailable:
            raise NoAnswer("the server has not been heard of yet")
        return guild

    async def _name(self, guild: discord.Guild, user: User) -> str:
        """A nickname is not worth turning anyone away for."""
        try:
            member = await self._oauth.member(guild.id, user.id)
        except NoAnswer:
            member = None
        if member is None and (known := self._store.players.find(guild.id, user.id)):
            return known.name
        return (member.nick if member else None) or user.global_name or user.username

    async def _parent(self, guild: discord.Guild, channel: int) -> int | None:
        if guild.get_channel(channel):
            return None
        # An archived thread is missing from the cache.
        thread = guild.get_thread(channel) or await self._oauth.channel(channel)
        if thread is None:
            raise UserError(_CANNOT_POST)
        return thread.parent_id

    def _check_may_hold_table(self, place: Place) -> None:
        try:
            self._hall.access.check_may_open(place)
        except Refused as refused:
            raise UserError(_WRONG_CHANNEL if refused.refusal.why is Why.WRONG_CHANNEL else _CANNOT_POST) from None
