"""What Discord tells the bot, other than commands."""

import discord
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.controls import route
from bot.chat.core.request import ChatClient, Interaction

listener = commands.Cog.listener


class Events(commands.Cog):
    def __init__(self, bot: ChatClient) -> None:
        self.bot = bot

    @listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await answer(interaction, route)

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        # Of the bot's own messages, only public answers to commands, such as standings, count as chat.
        is_chat = message.author != self.bot.user or (message.interaction_metadata and not message.flags.ephemeral)
        if is_chat and (table := self.bot.chat.at(message.channel.id)):
            table.message.saw_chat()

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.bot.chat.saw_deletion(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.bot.chat.saw_deletion(event.channel_id, event.message_ids)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.bot.chat.abandon(channel.guild.id, channel.id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.bot.chat.abandon(event.guild_id, event.thread_id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.chat.abandon(guild.id)
        await self.bot.chat.store.servers.mark(guild.id, left_at=self.bot.chat.clock.now())

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.chat.store.servers.mark(guild.id, left_at=None)

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self.bot.chat.shard_changed(shard, is_up=True)

    @listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.bot.chat.shard_changed(shard, is_up=False)


async def setup(bot: ChatClient) -> None:
    await bot.add_cog(Events(bot))
