"""What Discord tells the bot, other than commands."""

import discord
from discord.ext import commands

from bot.app import OkeyBot
from bot.chat.answer import answer
from bot.chat.controls import route
from bot.chat.request import Interaction
from bot.hall import clock

listener = commands.Cog.listener


class Events(commands.Cog):
    def __init__(self, bot: OkeyBot) -> None:
        self.bot = bot

    @listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await answer(interaction, route)

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        # Of the bot's own messages, only public answers to commands, such as standings, count as chat.
        is_chat = message.author != self.bot.user or (message.interaction_metadata and not message.flags.ephemeral)
        if is_chat and (table := self.bot.hall.at(message.channel.id)):
            table.board.saw_chat()

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if table := self.bot.hall.at(event.channel_id):
            table.board.saw_deletion({event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if table := self.bot.hall.at(event.channel_id):
            table.board.saw_deletion(event.message_ids)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.bot.hall.abandon(channel.guild.id, channel.id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.bot.hall.abandon(event.guild_id, event.thread_id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.hall.abandon(guild.id)
        await self.bot.store.servers.mark(guild.id, left_at=clock.now())

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.store.servers.mark(guild.id, left_at=None)

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self.bot.hall.connected(shard)

    @listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.bot.hall.disconnected(shard)

    @listener()
    async def on_ready(self) -> None:
        self.bot.upkeep.wake()


async def setup(bot: OkeyBot) -> None:
    await bot.add_cog(Events(bot))
