"""Which tables a member may see. It takes no privileged intent: an interaction brings the member's roles.

Listing a private thread's members would need one, so Discord is asked about the one member.
"""

import discord

from bot.chat.messages.budget import Budget
from bot.chat.messages.faults import DISCORD_FAULTS, is_final
from data.table.threads import StoredThreads
from okey.table.server_rules import Place


def sees_openly(member: discord.Member, id: int | None) -> bool:
    """From the cache alone, so never a private thread."""
    channel = member.guild.get_channel_or_thread(id) if id else None
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return channel is not None and not is_private and channel.permissions_for(member).view_channel


class ChannelVisibility:
    def __init__(self, client: discord.Client, budget: Budget, threads: StoredThreads) -> None:
        self._client, self._budget, self._threads = client, budget, threads

    async def sees(self, member: discord.Member, place: Place) -> bool | None:
        """None if Discord would not tell just now."""
        channel = member.guild.get_channel(place.parent or place.channel)
        if channel is None:
            return False
        granted = channel.permissions_for(member)
        is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
        if not granted.view_channel or (is_voice and not granted.connect):
            return False
        if place.parent is None or granted.manage_threads:
            return True
        try:
            if await self._is_private(member.guild, place.channel):
                await self._budget.spend(urgent=True)
                await self._client.http.get_thread_member(place.channel, member.id)
        except DISCORD_FAULTS as fault:
            return False if is_final(fault) else None
        return True

    async def _is_private(self, guild: discord.Guild, id: int) -> bool:
        if own := self._threads.get(id):
            return own.private
        if thread := guild.get_thread(id):
            return thread.is_private()
        await self._budget.spend(urgent=True)  # An archived thread is missing from the cache.
        return (await guild.fetch_channel(id)).type is discord.ChannelType.private_thread
