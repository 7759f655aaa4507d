"""What Discord says of a place and of a person, for the hall's rules of access."""

import discord

from bot.chat.core.visibility import ChannelVisibility
from bot.chat.messages.budget import Budget
from bot.chat.messages.faults import DISCORD_FAULTS, code_of
from bot.text.i18n import N_
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place

_NO_SUCH_MEMBER = (10007, 10013)


def lacking_to_post(granted: discord.Permissions, is_thread: bool, is_locked: bool) -> list[str]:
    needed = {N_("View Channel"): granted.view_channel}
    if is_thread:
        needed[N_("Send Messages in Threads")] = granted.send_messages_in_threads
        needed[N_("Manage Threads (this thread is locked)")] = granted.manage_threads or not is_locked
    else:
        needed[N_("Send Messages")] = granted.send_messages
    return [name for name, has in needed.items() if not has]


class DiscordAccess:
    def __init__(self, client: discord.Client, budget: Budget, sight: ChannelVisibility) -> None:
        self._client, self._budget, self._sight = client, budget, sight

    def _guild(self, place: Place) -> discord.Guild | None:
        """None until it has been heard of."""
        guild = self._client.get_guild(place.server)
        return guild if guild and not guild.unavailable and guild.me else None

    def check_can_post(self, place: Place) -> None:
        """From the cache. What that cannot show, the table's first message does: if it is refused, the table closes."""
        guild = self._guild(place)
        if guild and (channel := guild.get_channel(place.parent or place.channel)):
            thread, granted = guild.get_thread(place.channel), channel.permissions_for(guild.me)
            if lacking := lacking_to_post(granted, place.parent is not None, bool(thread and thread.locked)):
                raise Refused(Why.CANNOT_POST, permissions=lacking)

    async def belongs(self, user: int, place: Place, is_alone: bool) -> bool | None:
        """Whether they could use a command there. Asking about one member takes no privileged intent."""
        if (guild := self._guild(place)) is None:
            return None
        await self._budget.spend(urgent=False)
        try:
            member = await guild.fetch_member(user)
        except DISCORD_FAULTS as fault:
            return False if code_of(fault) in _NO_SUCH_MEMBER else None
        if member.is_timed_out():
            return False
        if place.is_private:
            return True
        channel = guild.get_channel(place.parent or place.channel)
        if channel and not channel.permissions_for(guild.me).view_channel:
            return is_alone  # Discord does not show who may see a channel that is hidden from the bot.
        return await self._sight.sees(member, place)
