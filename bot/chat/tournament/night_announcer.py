"""What a regular night does on Discord beside its sign-up: the scheduled event, the reminder, and word of a pause."""

import logging
from datetime import UTC, datetime, timedelta

import discord

from bot.chat.core.chat import Chat
from bot.chat.messages.faults import DISCORD_FAULTS, describe, is_final
from bot.chat.messages.screen import GOOD, Screen, button, control_id, lines
from bot.chat.tournament.standings_screen import series_button
from bot.text import words
from bot.text.i18n import N_, Translator, language_of, translator
from bot.text.tournament.words import format_text
from okey.table.server_rules import Place
from okey.tournament.rounds import HAND_SECONDS
from okey.tournament.series import Pause, Series
from okey.tournament.state import Tournament

log = logging.getLogger(__name__)

_PAUSES: dict[Pause, str] = {
    "empty": N_("Nobody came for three nights."),
    "moderator": N_("A moderator called it off."),
    "no channel": N_("I could not open its next sign-up here."),
}


class DiscordNights:
    def __init__(self, client: discord.Client, chat: Chat) -> None:
        self._client, self._chat = client, chat

    def _t(self, night: Tournament) -> Translator:
        return translator(language_of(self._chat.store.servers.settings(night.server).language, night.locale))

    def _gives_up(self, server: int, fault: BaseException) -> bool:
        log.warning("server=%d a regular night could not be announced: %s", server, describe(fault))
        return is_final(fault)

    async def free_place(self, place: Place) -> Place:
        return await self._chat.threads.free_place(place)

    async def add_event(self, night: Tournament) -> int | None:
        """One event a night, since Discord's own recurrence knows no time zone."""
        guild = self._client.get_guild(night.server)
        if guild is None or guild.unavailable or guild.me is None:
            return None
        granted = guild.me.guild_permissions
        channel = guild.get_channel(night.parent or night.channel)
        # Every member sees such an event, and a private channel's night is not theirs to know of.
        is_open = channel is not None and channel.permissions_for(guild.default_role).view_channel
        if night.starts_at is None or not is_open or not (granted.create_events or granted.manage_events):
            return 0
        start = datetime.fromtimestamp(round(night.starts_at), UTC)
        link = f"https://discord.com/channels/{night.server}/{night.channel}"
        try:
            await self._chat.budget.spend(urgent=False)
            for event in await guild.fetch_scheduled_events(with_counts=False):  # One may date from before a crash.
                if (event.location, event.start_time, event.creator_id) == (link, start, guild.me.id):
                    return event.id
            await self._chat.budget.spend(urgent=False)
            made = await guild.create_scheduled_event(
                name=night.name,
                description=format_text(self._t(night), night),
                start_time=start,
                end_time=start + timedelta(seconds=night.rounds * night.hands * HAND_SECONDS),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=link,
            )
        except DISCORD_FAULTS as fault:
            return 0 if self._gives_up(night.server, fault) else None
        return made.id

    async def remove_event(self, server: int, event: int) -> bool:
        await self._chat.budget.spend(urgent=False)
        try:
            await self._client.http.delete_scheduled_event(server, event)
        except DISCORD_FAULTS as fault:
            return isinstance(fault, discord.NotFound) or self._gives_up(server, fault)
        return True

    async def _post(self, night: Tournament, screen: Screen, kind: str) -> bool:
        try:
            await self._chat.channel(night.channel).post(lambda: screen, f"{night.seal[:12]}{kind}", pings=True)
        except DISCORD_FAULTS as fault:
            return self._gives_up(night.server, fault)
        return True

    async def remind(self, night: Tournament) -> bool:
        t, players = self._t(night), self._chat.store.players
        mentions = " ".join(f"<@{user}>" for player in night.people if (user := players[player].user))
        if not mentions or night.starts_at is None:
            return True
        text = t("⏰ **{name}** starts {when}.", name=words.escape(night.name), when=words.relative(night.starts_at))
        row = [
            button(t("Join"), control_id("cup-join", night.id)),
            button(t("Leave"), control_id("cup-leave", night.id)),
        ]
        return await self._post(night, Screen(lines(text, mentions), [row], notifies=True), "r")

    async def tell_pause(self, series: Series, night: Tournament) -> bool:
        if series.paused is None or night.cause == "channel gone":
            return True
        t = self._t(night)
        paused = t("**{name}** is paused. A moderator can resume it.", name=words.escape(night.name))
        row = [button(t("Resume"), control_id("cup-resume", night.id), GOOD), *series_button(t, night)]
        return await self._post(night, Screen(f"{t(_PAUSES[series.paused])} {paused}", [row]), "z")
